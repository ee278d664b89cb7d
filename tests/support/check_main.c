// Runs one Check suite and prints the lines that tests/run counts.
#include "check_main.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    // A loaded machine must not fail a test; a suite that needs longer sets its own limit.
    setenv("CK_DEFAULT_TIMEOUT", "60", 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_SILENT);

    TestResult **results = srunner_results(runner);
    for (int i = 0; i < srunner_ntests_run(runner); i++) {
        TestResult *result = results[i];
        if (tr_rtype(result) == CK_PASS)
            printf("ok %s\n", tr_tcname(result));
        else
            printf("not ok %s: %s:%d: %s\n", tr_tcname(result), tr_lfile(result), tr_lno(result),
                   tr_msg(result));
    }
    int failed = srunner_ntests_failed(runner);
    free(results);
    srunner_free(runner);
    return failed != 0;
}
