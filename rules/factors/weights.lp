% Learned by `centering fit` from 3,011 pronouns. A weight of 100 multiplies the odds by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(weight).

weight(around, -75).

weight(been_cb, -3).

weight(been_subject, -3).

weight(called(alike), 68).
weight(called(otherwise), -89).

weight(cf_rank(2), -12).
weight(cf_rank(3), 30).

weight(described, 55).

weight(distance(0), 118).
weight(distance(1), 63).
weight(distance(2), 34).
weight(distance(3), 14).
weight(distance(4), -30).
weight(distance(8), -101).
weight(distance(ahead), -41).
weight(distance(faded), -10).
weight(distance(pair), 23).

weight(form(def), -11).
weight(form(indef), -7).
weight(form(name), 22).
weight(form(pron), -19).
weight(form(refl), 23).
weight(form(rel), -1).

weight(frequency(2), 29).
weight(frequency(3), 19).
weight(frequency(4), 33).

weight(gap(1), 3).
weight(gap(2), 36).
weight(gap(3), 35).
weight(gap(4), 3).
weight(gap(8), -28).

weight(gender, 100).

weight(holds(clause), 22).
weight(holds(mention), 19).
weight(holds(subject), 72).

weight(lead_in(1), 75).
weight(lead_in(2), 42).
weight(lead_in(3), 37).
weight(lead_in(4), -37).
weight(lead_in(8), -51).

weight(named(0), 250).
weight(named(1), 115).
weight(named(2), 81).
weight(named(3), 50).
weight(named(4), -8).
weight(named(8), -20).

weight(other_number(always), -145).
weight(other_number(lately), -66).

weight(outermost, 47).

weight(own_subject(other), -29).
weight(own_subject(possessive), 124).

weight(people, 139).

weight(remote(neut), -21).
weight(remote(pl), -52).

weight(role(adj), -8).
weight(role(obj), 34).
weight(role(obj2), -34).
weight(role(obl), -21).
weight(role(poss), 46).
weight(role(subj), 21).

weight(same_phrase, 126).

weight(same_role, 41).

weight(same_verb, 52).

weight(subject_above(complement), 13).
weight(subject_above(relative), 18).
weight(subject_above(speech), -28).
weight(subject_above(tensed), 72).
weight(subject_above(untensed), 87).

weight(subject_below, 72).

weight(was_cb, 5).

weight(was_cp, 24).
