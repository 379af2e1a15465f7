/* The text of solve. */
#include "console.h"
#include "output/writers.h"

/* Only the moves go to standard output, so that a script can hand them to replay. */
static void print_solution(const Run *run, const MsProof *proof)
{
    g_autofree char *moves = g_strjoinv(" ", proof->solution);
    print_line(stdout, "%s", moves);
    fflush(stdout);
    const char *doubt = run->arguments->given[FLAG_SHORTEST]
                            ? "not proved shortest within the budget"
                            : "not proved shortest";
    print_line(stderr, "Seed %u is won in %d move%s, %s.", proof->seed, proof->moves,
               plural(proof->moves), proof->proved_shortest ? "proved shortest" : doubt);
}

static void print_solutions(Run *run, const Result *result)
{
    for (int i = 0; result->validation && i < result->validation->proof_count; i++)
        if (result->validation->proofs[i].solution)
            print_solution(run, &result->validation->proofs[i]);
    if (result->written)
        print_line(stderr, "Stored in %s.", result->path);
}

const Writer solve_text = {.level = print_solutions};
