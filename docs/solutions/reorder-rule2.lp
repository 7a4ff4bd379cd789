% Exercise 2. A continue has rank 10 and a retain 20, so this puts a smooth shift between them.
transition_rank(smooth_shift, 15).
