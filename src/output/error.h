/* Errors and notes. Each comes after the answers so far. */
#pragma once

#include "message.h"

/* Prints an error, and ends the run with status 2. So no caller tests for one. */
__attribute__((cold)) _Noreturn void fail_at(Place place, const char *format, ...) FORMAT(2);

/* The same, for an error that has no place. */
#define fail(...) fail_at((Place){0}, __VA_ARGS__)

/* Prints a remark, and goes on. */
void note(Place place, const char *format, ...) FORMAT(2);
