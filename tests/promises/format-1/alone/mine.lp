#include "bfp.lp".
setting(ranking, linear).

option(parallelism, off).
option(parallelism, on, "parallel.lp").
setting(parallelism, on).

refuse("parallelism is meant to compete with Rule 2") :- setting(parallelism, on), setting(rule2, off).
