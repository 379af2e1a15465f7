/* Advice: what a designer set or painted that can have no effect. */
#include "analysis/advice.h"

#include "core/text.h"

void ms_advise(const MsLevel *level, MsFindings *advice)
{
    if (level->options.speed_up && level->seconds == 0)
        ms_findings_add(advice, MS_CODE_NO_EFFECT, "rules/speedUp", "%s",
                        _("the clock cannot speed up, since the limit is in moves; turn the rule "
                          "off, or give the level a time limit"));
}
