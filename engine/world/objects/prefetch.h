/* A pass over thousands of objects would spend most of its time waiting for memory, so it asks for
 * each object a little ahead. None of this changes any result. */
#pragma once

#include "world/objects/object.h"

#define SP_CACHE_LINE 64

/* The part of an object that a pass reads: from one member up to another. */
typedef struct {
    size_t start, end;
} SpObjectPart;

#define SP_OBJECT_PART(first, after)                                                               \
    ((SpObjectPart){ offsetof(SpObject, first), offsetof(SpObject, after) })

/* Inlined by force, since gcc drops calls of a function that does nothing but this. */
__attribute__((always_inline)) static inline void sp_prefetch(const SpObject *object,
                                                              SpObjectPart part)
{
    const char *bytes = (const char *)object;
#pragma GCC unroll 16
    for (size_t offset = part.start; offset < part.end; offset += SP_CACHE_LINE)
        __builtin_prefetch(bytes + offset);
    __builtin_prefetch(bytes + part.end - 1);
}

/* The less a pass does with each object, the further it must look ahead. */
#define SP_LONG_VISIT 2
#define SP_SHORT_VISIT 12

/* The object at `index`. It asks for the one that is `ahead` of that. */
static inline SpObject *sp_list_visit(const SpObjectList *list, guint index, guint ahead,
                                      SpObjectPart part)
{
    if (index + ahead < list->count)
        sp_prefetch(sp_list_at(list, index + ahead), part);
    return sp_list_at(list, index);
}
