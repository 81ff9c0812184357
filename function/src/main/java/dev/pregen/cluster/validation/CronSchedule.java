package dev.pregen.cluster.validation;

import dev.pregen.formats.GoDuration;
import java.util.List;
import java.util.Locale;

/** The schedules that a CronJob takes. */
final class CronSchedule {
    private static final List<String> WORDS =
            List.of("@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly");
    private static final String EVERY = "@every ";
    private static final List<Unit> UNITS = List.of(
            new Unit(0, 59, List.of()),
            new Unit(0, 23, List.of()),
            new Unit(1, 31, List.of()),
            new Unit(
                    1, 12, List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")),
            new Unit(0, 6, List.of("sun", "mon", "tue", "wed", "thu", "fri", "sat")));

    private record Unit(int least, int most, List<String> names) {
        /** Such as {@code 5}, {@code mon-fri} or {@code 0-30/10}. */
        boolean hasRange(String written) {
            String[] stepped = written.split("/", -1);
            if (stepped.length > 2 || (stepped.length == 2 && number(stepped[1]) < 1)) {
                return false;
            }
            String[] ends = stepped[0].split("-", -1);
            if (ends[0].equals("*") || ends[0].equals("?")) {
                return true;
            }
            long first = value(ends[0]);
            long last = value(ends[ends.length - 1]);
            return ends.length <= 2 && least <= first && first <= last && last <= most;
        }

        private long value(String written) {
            int named = names.indexOf(written.toLowerCase(Locale.ROOT));
            return named >= 0 ? least + named : number(written);
        }
    }

    private CronSchedule() {}

    static boolean isValid(String schedule) {
        if (schedule.startsWith("@")) {
            return WORDS.contains(schedule)
                    || (schedule.startsWith(EVERY)
                            && GoDuration.parse(schedule.substring(EVERY.length()))
                                    .isPresent());
        }
        String[] fields = schedule.strip().split("(?U)\\s+", -1);
        boolean valid = fields.length == UNITS.size();
        for (int i = 0; valid && i < fields.length; i++) {
            for (String range : fields[i].split(",", -1)) {
                valid &= range.isEmpty() || UNITS.get(i).hasRange(range);
            }
        }
        return valid;
    }

    private static long number(String written) {
        return written.matches("\\+?[0-9]{1,18}") ? Long.parseLong(written) : -1;
    }
}
