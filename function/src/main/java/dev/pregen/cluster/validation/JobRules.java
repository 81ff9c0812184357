package dev.pregen.cluster.validation;

import dev.pregen.diagnostic.Spelling;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules of Jobs and CronJobs. */
final class JobRules {
    private static final Set<String> NOT_IN_JAVA = Set.of("EST", "MST", "HST", "ROC", "GMT+0", "GMT-0", "Factory");

    private JobRules() {}

    static void job(Field spec) {
        for (Field count : spec.setAmong(
                "parallelism",
                "completions",
                "activeDeadlineSeconds",
                "backoffLimit",
                "backoffLimitPerIndex",
                "maxFailedIndexes",
                "ttlSecondsAfterFinished")) {
            count.atLeast(0);
        }
        Field pod = spec.get("template").get("spec");
        Field restart = pod.get("restartPolicy");
        restart.oneOf(spec.get("podFailurePolicy").isSet() ? List.of("Never") : List.of("Never", "OnFailure"));
        if (!spec.get("completionMode").is("Indexed")) {
            for (Field indexed : spec.setAmong("backoffLimitPerIndex", "maxFailedIndexes", "successPolicy")) {
                indexed.forbid("only a Job with completionMode: Indexed has it");
            }
        } else if (spec.get("parallelism").isSet()) {
            spec.get("completions").require("an Indexed Job needs it");
        }
        if (spec.get("manualSelector").isTrue()) {
            spec.get("selector").require("manualSelector needs it");
        }
        if (spec.get("maxFailedIndexes").isSet()) {
            spec.get("backoffLimitPerIndex").require("maxFailedIndexes needs it");
        }
        for (Field rule : spec.get("podFailurePolicy").get("rules").items()) {
            if (rule.get("onPodConditions").isEmpty() != rule.get("onExitCodes").isSet()) {
                rule.refuse("give either onExitCodes or onPodConditions");
            }
            if (rule.get("action").is("FailIndex")) {
                spec.get("backoffLimitPerIndex").require("the action FailIndex needs it");
            }
        }
        PodRules.mounts(pod, Set.of());
    }

    static void cronJob(Field spec) {
        for (Field count :
                spec.setAmong("startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit")) {
            count.atLeast(0);
        }
        Field job = spec.get("jobTemplate").get("spec");
        job.require(RequiredFields.HINT);
        job.get("selector").forbid("each Job of a CronJob gets its own selector");
        Field schedule = spec.get("schedule");
        if (schedule.text().contains("TZ")) {
            schedule.refuse("put the time zone in spec.timeZone");
        } else if (!CronSchedule.isValid(schedule.text())) {
            schedule.refuse(
                    "write minute, hour, day, month and weekday, such as \"30 2 * * 1-5\", or a word such as @daily");
        }
        if (spec.get("timeZone").isSet()) {
            timeZone(spec.get("timeZone"));
        }
    }

    /** The server's list of places may be newer than Java's, so an unknown place is refused only as a near miss. */
    private static void timeZone(Field zone) {
        Set<String> known = ZoneId.getAvailableZoneIds();
        String name = zone.text();
        if (known.contains(name) || NOT_IN_JAVA.contains(name)) {
            return;
        }
        Optional<String> near = name.contains("/") ? Spelling.nearest(name, known) : Optional.empty();
        if (near.isPresent()) {
            zone.refuse("did you mean \"" + near.get() + "\"?");
        } else if (!name.matches("[\\w+-]+(/[\\w+-]+)+")) {
            zone.refuse("write the name of a time zone, such as Europe/Paris");
        }
    }
}
