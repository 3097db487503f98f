/* Memory for the reader. Its tests put their own in place of this, to free what an error leaves. */
#pragma once

#include <stddef.h>

/* realloc: it returns NULL if there is too little memory. */
void *try_resize(void *block, size_t size);

/* The same, but too little memory is an error. */
void *resize(void *block, size_t size);

/* free */
void release(void *block);
