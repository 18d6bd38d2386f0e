/* Many small jobs that each wait for the disk. Side by side, they share those waits. */
#pragma once

#include <glib.h>

/* Returns 0 or an errno code. It may be called on any thread. */
typedef int (*SpDiskJob)(guint index, const void *data);

/* Runs the jobs from 0 to `count`, and returns 0, or the code of the first that fails, whose index
 * `failed` then gets. Later ones may have run too. */
int sp_disk_jobs_run(SpDiskJob job, guint count, const void *data, guint *failed);
