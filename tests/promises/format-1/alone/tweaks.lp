priority(rule1, 450).                % leave a pronoun unresolved rather than break Rule 1
transition_rank(smooth_shift, 15).   % smooth shift before retain
role_rank(obj2, 2; obj, 3).          % second objects first; subj has 1, obl 4, adj and poss 5
