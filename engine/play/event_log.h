/* What a tracer hears, as a list in the order of delivery. It points into no world or stage. */
#pragma once

#include "world/objects/object_key.h"

typedef struct {
    SpDeliveryKind kind;
    int64_t frame;
    int64_t turn; /* -1 in real time */
    int depth;    /* 0 if it is nested in nothing */
    bool wanted;  /* by the filter; otherwise it is listed for what is nested in it */
    bool failed;  /* the run stopped in it, or in something nested in it */

    /* Never NULL, and "" for none. */
    char *event, *receiver, *from, *arguments, *result;
    char *path; /* of the handler */
    int line;
} SpLoggedEvent;

/* All zero lets everything through. What has failed always passes. */
typedef struct {
    SpObjectKey object; /* if set, it must be the receiver or the sender */
    const char *text;   /* that the event's line must hold, whatever the case; may be NULL */
    bool hide_process;
    guint most; /* events that are kept; 0 for no limit */
} SpEventFilter;

typedef struct SpEventLog SpEventLog;

/* The filter is copied. */
SpEventLog *sp_event_log_new(const SpEventFilter *filter);

/* A log that keeps nothing, and hands `print` a line for each event once its outermost has ended.
 */
SpEventLog *sp_event_log_new_printing(void (*print)(const char *line));
void sp_event_log_free(SpEventLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpEventLog, sp_event_log_free)

/* It lasts as long as the log, and starts the list anew when it hears of another frame. */
const SpTracer *sp_event_log_tracer(const SpEventLog *log);
void sp_event_log_clear(SpEventLog *log);

guint sp_event_log_count(const SpEventLog *log);
const SpLoggedEvent *sp_event_log_at(const SpEventLog *log, guint index);
guint sp_event_log_heard(const SpEventLog *log); /* kept or not */
bool sp_event_log_is_cut_short(const SpEventLog *log);

/* As in `#hit(3) to ant "a" from hero "b" -> true (objects/ant.xml:4)`. */
char *sp_logged_event_describe(const SpLoggedEvent *event);
