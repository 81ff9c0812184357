package dev.pregen.formats;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One reading of a text by a Go layout, which shows how it would write Mon Jan 2 15:04:05 MST 2006. */
final class TimeLayout {
    /** Longer elements come before their own prefixes. */
    private static final List<String> ELEMENTS =
            List.of(("January Jan Monday Mon MST 2006 002 01 02 03 04 05 06 15 1 2 __2 _2 3 4 5 PM pm "
                            + "-07:00:00 -070000 -07:00 -0700 -07 Z07:00:00 Z070000 Z07:00 Z0700 Z07")
                    .split(" ", -1));

    private static final List<String> MONTHS = List.of(
            "January February March April May June July August September October November December".split(" ", -1));
    private static final List<String> DAYS =
            List.of("Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ", -1));
    private static final int UNSET = -1;

    private final String layout;
    private final String text;
    private int at;

    private int year;
    private int month = UNSET;
    private int day = UNSET;
    private int dayOfYear = UNSET;
    private int hour;
    private int minute;
    private int second;
    private int nano;
    private String half = "";
    private String zone = "";
    private @Nullable Integer offset;

    TimeLayout(String layout, String text) {
        this.layout = layout;
        this.text = text;
    }

    Optional<GoTime> read() {
        try {
            int i = 0;
            while (i < layout.length()) {
                String element = elementAt(i);
                i = element.isEmpty() ? literal(i) : element(element, i + element.length());
            }
            require(at == text.length());
            return Optional.of(result());
        } catch (DateTimeException misfit) {
            return Optional.empty();
        }
    }

    private String elementAt(int i) {
        if (isSeparator(layout, i) && (layout.startsWith("0", i + 1) || layout.startsWith("9", i + 1))) {
            String digits = layout.substring(i + 1, Ascii.skipDigits(layout, i + 1));
            return digits.replace(digits.substring(0, 1), "").isEmpty() ? "." + digits : "";
        }
        for (String element : ELEMENTS) {
            if (layout.startsWith(element, i) && !layout.startsWith("_2006", i)) {
                char next = charAt(layout, i + element.length());
                return (element.equals("Jan") || element.equals("Mon")) && next >= 'a' && next <= 'z' ? "" : element;
            }
        }
        return "";
    }

    /** A run of spaces in the layout takes any run of spaces. */
    private int literal(int i) {
        if (layout.charAt(i) != ' ') {
            require(take(layout.substring(i, i + 1)));
            return i + 1;
        }
        require(at == text.length() || text.charAt(at) == ' ');
        at = afterSpaces(text, at);
        return afterSpaces(layout, i);
    }

    private int element(String element, int next) {
        switch (element) {
            case "2006" -> year = number(4, 4);
            case "06" -> year = 1969 + (number(2, 2) + 31) % 100;
            case "January", "Jan" -> month = name(MONTHS, element.length() == 3) + 1;
            case "Monday", "Mon" -> name(DAYS, element.length() == 3);
            case "1", "01" -> month = number(element.length(), 2);
            case "2", "02" -> day = number(element.length(), 2);
            case "_2" -> day = padded(2);
            case "002" -> dayOfYear = number(3, 3);
            case "__2" -> dayOfYear = padded(3);
            case "15" -> hour = number(1, 2);
            case "3", "03" -> {
                hour = number(element.length(), 2);
                require(hour <= 12);
            }
            case "4", "04" -> minute = number(element.length(), 2);
            case "5", "05" -> {
                second = number(element.length(), 2);
                // A fraction may follow the seconds even when the layout shows none.
                if (!elementAt(next).startsWith(".")) {
                    fraction(".9");
                }
            }
            case "PM", "pm" -> {
                half = take(element) ? "PM" : "AM";
                require(half.equals("PM") || take(element.equals("PM") ? "AM" : "am"));
            }
            case "MST" -> zone();
            default -> {
                if (element.startsWith(".")) {
                    fraction(element);
                } else {
                    offset(element);
                }
            }
        }
        return next;
    }

    /** Zeros demand that many digits. Nines take any number, or no fraction at all. */
    private void fraction(String element) {
        int digits = isSeparator(text, at) ? Ascii.skipDigits(text, at + 1) - at - 1 : 0;
        if (element.endsWith("0")) {
            require(digits >= element.length() - 1);
            digits = element.length() - 1;
        }
        if (digits > 0) {
            nano = Integer.parseInt(text.substring(at + 1, at + 1 + digits) + "00000000", 0, 9, 10);
            at += digits + 1;
        }
    }

    private void offset(String element) {
        if (element.startsWith("Z") && take("Z")) {
            offset = 0;
            return;
        }
        boolean west = take("-");
        require(west || take("+"));
        int fields = element.replace(":", "").length() / 2;
        int seconds = 0;
        for (int field = 0, unit = 3600; field < fields; field++, unit /= 60) {
            require(field == 0 || !element.contains(":") || take(":"));
            int value = number(2, 2);
            require(value <= (field == 0 ? 24 : 60));
            seconds += value * unit;
        }
        offset = west ? -seconds : seconds;
    }

    private void zone() {
        int start = at;
        if (take("UTC") || take("ChST") || take("MeST") || take("WITA")) {
            zone = text.substring(start, at);
            return;
        }
        boolean greenwich = take("GMT");
        if (take("+") || take("-")) {
            require(number(1, 2) <= 23);
        } else if (!greenwich) {
            while (charAt(text, at) >= 'A' && charAt(text, at) <= 'Z') {
                at++;
            }
            require(at - start == 3 || ((at - start == 4 || at - start == 5) && text.charAt(at - 1) == 'T'));
        }
        zone = text.substring(start, at);
    }

    private GoTime result() {
        LocalDate date = dayOfYear == UNSET
                ? LocalDate.of(year, month == UNSET ? 1 : month, day == UNSET ? 1 : day)
                : LocalDate.ofYearDay(year, dayOfYear);
        require((month == UNSET || month == date.getMonthValue()) && (day == UNSET || day == date.getDayOfMonth()));
        int hourOfDay = half.equals("PM") && hour < 12 ? hour + 12 : half.equals("AM") && hour == 12 ? 0 : hour;
        Instant clock = date.atTime(hourOfDay, minute, second, nano).toInstant(ZoneOffset.UTC);
        if (offset != null && !zone.equals("UTC")) {
            return new GoTime(clock.minusSeconds(offset), offset);
        }
        // Go in UTC knows no zone by name. It reads the clock as UTC, even for GMT+3, and then shows it in that zone.
        return new GoTime(
                clock, zone.startsWith("GMT") && zone.length() > 3 ? 3600 * Integer.parseInt(zone.substring(3)) : 0);
    }

    private int name(List<String> names, boolean brief) {
        for (int i = 0; i < names.size(); i++) {
            int length = brief ? 3 : names.get(i).length();
            if (text.regionMatches(true, at, names.get(i), 0, length)) {
                at += length;
                return i;
            }
        }
        throw new DateTimeException("unknown name");
    }

    private int padded(int width) {
        at = Math.min(afterSpaces(text, at), at + width - 1);
        return number(1, width);
    }

    private int number(int fewest, int most) {
        int start = at;
        at = Math.min(Ascii.skipDigits(text, at), at + most);
        require(at - start >= fewest);
        return Integer.parseInt(text, start, at, 10);
    }

    private boolean take(String expected) {
        boolean found = text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new DateTimeException("the text does not fit the layout");
        }
    }

    private static boolean isSeparator(String text, int i) {
        return charAt(text, i) == '.' || charAt(text, i) == ',';
    }

    private static int afterSpaces(String text, int from) {
        int end = from;
        while (charAt(text, end) == ' ') {
            end++;
        }
        return end;
    }

    private static char charAt(String text, int i) {
        return i < text.length() ? text.charAt(i) : 0;
    }
}
