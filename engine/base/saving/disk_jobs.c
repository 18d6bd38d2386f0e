#include "base/saving/disk_jobs.h"

#include "base/room.h"

#define MOST_THREADS 8
#define LEAST_JOBS_PER_THREAD 16

typedef struct {
    SpDiskJob job;
    const void *data;
    guint first, end; /* after a failure, `first` is the job that failed */
    int code;
    GThread *thread;
} Share;

static void *run_share(void *data)
{
    Share *share = data;

    while (share->first < share->end && (share->code = share->job(share->first, share->data)) == 0)
        share->first++;
    return NULL;
}

int sp_disk_jobs_run(SpDiskJob job, guint count, const void *data, guint *failed)
{
    guint parts = sp_memory_is_capped() ? 1 : CLAMP(count / LEAST_JOBS_PER_THREAD, 1, MOST_THREADS);
    Share shares[MOST_THREADS];
    int code = 0;

    for (guint i = 0; i < parts; i++) {
        shares[i] = (Share){ job, data, count * i / parts, count * (i + 1) / parts };
        if (i > 0)
            shares[i].thread = g_thread_try_new("disk", run_share, &shares[i], NULL);
    }
    for (guint i = 0; i < parts; i++) {
        if (shares[i].thread != NULL)
            g_thread_join(shares[i].thread);
        else
            run_share(&shares[i]);
        if (code == 0 && shares[i].code != 0) {
            code = shares[i].code;
            *failed = shares[i].first;
        }
    }
    return code;
}
