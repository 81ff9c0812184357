package dev.pregen.cluster.validation;

import java.util.List;
import java.util.Set;

/** The rules of Jobs and CronJobs. */
final class JobRules {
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
        Field zone = spec.get("timeZone");
        if (zone.isSet()
                && (zone.text().equalsIgnoreCase("Local")
                        || !zone.text().matches("[\\w.+-]{1,14}(/[\\w.+-]{1,14})*"))) {
            zone.refuse("write the name of a time zone, such as Europe/Paris");
        }
    }
}
