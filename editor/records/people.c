/* The records that a window has open, kept sorted against its pack.
 *
 * Sorting replays games, so it is a job, which holds the levels that any attempt could belong to.
 * The pack changes many times a second while it is read, so a job starts only when one of those
 * levels plays differently, and only once the last job has ended. */
#include "editor/records/people.h"

#include "editor/judge/jobs.h"

/* A level of the pack, as it was when a sorting began. */
typedef struct {
    MsPackLevel *level;
    MsDigest fingerprint;
} LevelVersion;

struct _MsPeople {
    GObject parent;
    MsPack *pack;
    GPtrArray *records;
    GHashTable *ids, *stamps; /* those that the records have */

    GCancellable *reading;
    int unread, added; /* files, and attempts since the last "opened" */
    GString *problems;

    GArray *versions;         /* of LevelVersion */
    GCancellable *sorting;    /* while their job runs */
    MsSortedAttempts *sorted; /* once it has ended */
    MsLevelAttempts none;     /* for a level that is not among them */
};

G_DEFINE_FINAL_TYPE(MsPeople, ms_people, G_TYPE_OBJECT)

static guint opened_signal, sorted_signal;

typedef struct {
    GPtrArray *records;
    GArray *levels;  /* of MsNamedLevel, which own their id */
    GPtrArray *held; /* the `shared` of each that could be read */
} SortInput;

static void clear_named_level(gpointer data)
{
    g_free((char *)((MsNamedLevel *)data)->id);
}

static void free_sort_input(gpointer data)
{
    SortInput *input = data;
    g_ptr_array_unref(input->records);
    g_array_unref(input->levels);
    g_ptr_array_unref(input->held);
    g_free(input);
}

static gpointer sort(gpointer data, GCancellable *cancellable G_GNUC_UNUSED)
{
    const SortInput *input = data;
    return ms_records_sort(input->records, (gconstpointer)input->levels->data,
                           (int)input->levels->len);
}

static LevelVersion *version_at(const GArray *versions, guint index)
{
    return &g_array_index(versions, LevelVersion, index);
}

static void clear_version(gpointer data)
{
    g_object_unref(((LevelVersion *)data)->level);
}

static void follow_pack(MsPeople *self);

static void take_sorted(gpointer result, gpointer data)
{
    MsPeople *self = data;
    g_clear_object(&self->sorting);
    self->sorted = result;
    follow_pack(self);
    if (self->sorting) /* a level changed meanwhile */
        return;
    const GPtrArray *levels = ms_pack_get_levels(self->pack);
    for (guint i = 0; i < levels->len; i++)
        ((MsPackLevel *)levels->pdata[i])->people = (MsPeopleScore){0};
    for (guint i = 0; i < self->versions->len; i++) {
        const MsLevelAttempts *attempts = &self->sorted->levels[i];
        version_at(self->versions, i)->level->people =
            (MsPeopleScore){(int)attempts->current->len, attempts->wins};
    }
    g_signal_emit(self, sorted_signal, 0);
    ms_pack_announce_results(self->pack);
}

/* The id by which the records know the level. One that was opened by itself has no pack to give it
 * an id, so it takes the longest end of its path that the records have. NULL if they have none. */
static const char *find_id(MsPeople *self, guint place)
{
    const MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[place];
    if (place < ms_pack_count_own(self->pack) || !level->path)
        return g_hash_table_lookup(self->ids, level->id);
    g_autofree char *path = g_strdup(level->path);
    ms_cut_level_extension(path);
    const char *id = NULL;
    for (const char *slash = strchr(path, '/'); slash && !id; slash = strchr(slash + 1, '/'))
        id = g_hash_table_lookup(self->ids, slash + 1);
    return id;
}

static bool may_have_attempts(MsPeople *self, guint place)
{
    const MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[place];
    return find_id(self, place) || g_hash_table_contains(self->stamps, level->play_stamp.text);
}

static bool is_unchanged(const LevelVersion *version, const MsPackLevel *level)
{
    return version->level == level &&
           memcmp(&version->fingerprint, &level->fingerprint, sizeof(MsDigest)) == 0;
}

static bool has_same_versions(MsPeople *self)
{
    const GPtrArray *levels = ms_pack_get_levels(self->pack);
    guint count = 0;
    for (guint i = 0; i < levels->len; i++)
        if (may_have_attempts(self, i) &&
            (count == self->versions->len ||
             !is_unchanged(version_at(self->versions, count++), levels->pdata[i])))
            return false;
    return count == self->versions->len;
}

static void enter(MsPeople *self, guint place, SortInput *input)
{
    MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[place];
    const char *id = find_id(self, place);
    LevelVersion version = {g_object_ref(level), level->fingerprint};
    MsNamedLevel named = {g_strdup(id ? id : level->id), level->level};
    g_array_append_val(self->versions, version);
    g_array_append_val(input->levels, named);
    if (level->shared)
        g_ptr_array_add(input->held, g_bytes_ref(level->shared));
}

static void start_sorting(MsPeople *self)
{
    static const MsJobKind kind = {sort, free_sort_input, (GDestroyNotify)ms_sorted_attempts_free};
    SortInput *input = g_new(SortInput, 1);
    input->records = g_ptr_array_ref(self->records);
    input->levels = g_array_new(FALSE, FALSE, sizeof(MsNamedLevel));
    g_array_set_clear_func(input->levels, clear_named_level);
    input->held = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_array_set_size(self->versions, 0);
    for (guint i = 0; i < ms_pack_get_levels(self->pack)->len; i++)
        if (may_have_attempts(self, i))
            enter(self, i, input);

    g_cancellable_cancel(self->sorting);
    g_clear_object(&self->sorting);
    g_clear_pointer(&self->sorted, ms_sorted_attempts_free);
    self->sorting = g_cancellable_new();
    ms_job_start(&kind, input, self->sorting, take_sorted, self);
    g_signal_emit(self, sorted_signal, 0);
}

static void follow_pack(MsPeople *self)
{
    if (!self->sorting && ms_people_has_records(self) && !has_same_versions(self))
        start_sorting(self);
}

/* A job may still be reading the old array, so it is replaced and never changed. */
static void take_records(MsPeople *self, GPtrArray *records)
{
    g_hash_table_remove_all(self->ids);
    g_hash_table_remove_all(self->stamps);
    g_ptr_array_unref(self->records);
    self->records = records;
    for (guint i = 0; i < records->len; i++) {
        MsAttempt *attempt = records->pdata[i];
        g_hash_table_add(self->ids, attempt->level);
        g_hash_table_add(self->stamps, attempt->stamp.text);
    }
    start_sorting(self);
}

/* What reading a file gave: one of these. */
typedef struct {
    GPtrArray *records;
    GError *error;
} Reading;

static gpointer read_file(gpointer path, GCancellable *cancellable G_GNUC_UNUSED)
{
    Reading *reading = g_new0(Reading, 1);
    reading->records = ms_records_load(path, &reading->error);
    return reading;
}

static void free_reading(gpointer data)
{
    Reading *reading = data;
    g_clear_pointer(&reading->records, g_ptr_array_unref);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void take_reading(gpointer result, gpointer data)
{
    MsPeople *self = data;
    Reading *reading = result;
    if (reading->records) {
        GPtrArray *merged = ms_records_new();
        ms_records_merge(merged, self->records);
        self->added += ms_records_merge(merged, reading->records);
        take_records(self, merged);
    } else {
        g_string_append_printf(self->problems, "%s%s", self->problems->len > 0 ? "\n\n" : "",
                               reading->error->message);
    }
    free_reading(reading);
    if (--self->unread > 0)
        return;
    g_signal_emit(self, opened_signal, 0, self->added,
                  self->problems->len > 0 ? self->problems->str : NULL);
    self->added = 0;
    g_string_truncate(self->problems, 0);
}

void ms_people_open(MsPeople *self, const char *path)
{
    static const MsJobKind kind = {read_file, g_free, free_reading};
    self->unread++;
    ms_job_start(&kind, g_strdup(path), self->reading, take_reading, self);
}

void ms_people_close_all(MsPeople *self)
{
    take_records(self, ms_records_new());
}

bool ms_people_has_records(MsPeople *self)
{
    return self->records->len > 0;
}

const MsLevelAttempts *ms_people_get_attempts(MsPeople *self, MsPackLevel *level)
{
    if (!self->sorted || !ms_people_has_records(self))
        return NULL;
    for (guint i = 0; i < self->versions->len; i++)
        if (version_at(self->versions, i)->level == level)
            return &self->sorted->levels[i];
    return &self->none;
}

int ms_people_count_unmatched(MsPeople *self)
{
    return self->sorted ? (int)self->sorted->unmatched->len : 0;
}

MsPack *ms_people_get_pack(MsPeople *self)
{
    return self->pack;
}

MsPeople *ms_people_new(MsPack *pack)
{
    MsPeople *self = g_object_new(MS_TYPE_PEOPLE, NULL);
    self->pack = g_object_ref(pack);
    g_signal_connect_object(pack, "listed", G_CALLBACK(follow_pack), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pack, "edited", G_CALLBACK(follow_pack), self, G_CONNECT_SWAPPED);
    return self;
}

static void ms_people_finalize(GObject *object)
{
    MsPeople *self = MS_PEOPLE(object);
    g_cancellable_cancel(self->reading);
    g_cancellable_cancel(self->sorting);
    g_clear_object(&self->reading);
    g_clear_object(&self->sorting);
    ms_sorted_attempts_free(self->sorted);
    g_array_unref(self->versions);
    g_string_free(self->problems, TRUE);
    g_hash_table_unref(self->ids);
    g_hash_table_unref(self->stamps);
    g_ptr_array_unref(self->none.current);
    g_ptr_array_unref(self->records);
    g_object_unref(self->pack);
    G_OBJECT_CLASS(ms_people_parent_class)->finalize(object);
}

static void ms_people_class_init(MsPeopleClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_people_finalize;
    opened_signal = g_signal_new("opened", MS_TYPE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
    sorted_signal = g_signal_new("sorted", MS_TYPE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void ms_people_init(MsPeople *self)
{
    self->records = ms_records_new();
    self->ids = g_hash_table_new(g_str_hash, g_str_equal);
    self->stamps = g_hash_table_new(g_str_hash, g_str_equal);
    self->reading = g_cancellable_new();
    self->problems = g_string_new(NULL);
    self->versions = g_array_new(FALSE, FALSE, sizeof(LevelVersion));
    g_array_set_clear_func(self->versions, clear_version);
    self->none.current = self->none.changed = self->none.broken = ms_records_new();
}
