#include "play/budget.h"

#include "io/clock.h"

enum { DEFAULT_SECONDS = 60, REPORT_SECONDS = 2 };

budget budget_begin(const options *given) {
    bool limited = given->seconds || given->tics;
    return (budget){limited ? given->seconds : DEFAULT_SECONDS, given->tics, .began = now()};
}

double budget_elapsed(const budget *self) {
    return now() - self->began;
}

bool budget_has_time(const budget *self) {
    return !self->seconds || budget_elapsed(self) < self->seconds;
}

bool budget_allows(const budget *self, int64_t tics_played) {
    return (!self->tics || tics_played < self->tics) && budget_has_time(self);
}

bool budget_report_is_due(budget *self) {
    if (budget_elapsed(self) < self->last_report + REPORT_SECONDS)
        return false;
    self->last_report = budget_elapsed(self);
    return true;
}
