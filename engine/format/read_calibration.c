/* Reads a kit's "calibration". */
#include "core/calibration.h"
#include "core/text.h"
#include "format/keys.h"

static void read_bot(MsReader *reader, const MsJson *node, MsBot *bot)
{
    if (node && !(node->text && ms_bot_parse(node->text, bot) && *bot != MS_BOT_FORECAST))
        ms_report(reader, node,
                  _("a calibration's \"bot\" must be one that plays, such as \"player:50\", "
                    "not %s"),
                  ms_shown_value(reader, node).text);
}

void ms_read_calibration(MsReader *reader, const MsJson *node)
{
    static const MsName keys[] = {
        {"bot", MS_ANY_MODE, true},
        {"slope", MS_ANY_MODE, true},
        {"offset", MS_ANY_MODE, true},
        {"spread", MS_ANY_MODE, true},
    };
    const MsJson *members[MS_LENGTH(keys)];
    if (!ms_read_members(reader, node, keys, MS_LENGTH(keys), members))
        return;
    const int places = MS_CALIBRATION_PLACES, most = MS_CALIBRATION_MOST;
    MsCalibration calibration = {0};
    read_bot(reader, members[0], &calibration.bot);
    ms_read_decimal(reader, members[1], places, 1, most, &calibration.slope);
    ms_read_decimal(reader, members[2], places, -most, most, &calibration.offset);
    ms_read_decimal(reader, members[3], places, 0, most, &calibration.spread);
    ms_kit_set_calibration(reader->kit, &calibration);
}
