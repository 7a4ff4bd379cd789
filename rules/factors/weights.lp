% Learned by `centering fit` from 3,011 pronouns. A weight of 100 multiplies the odds by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(weight).

weight(around, -77).

weight(been_cb, -3).

weight(been_subject, 1).

weight(called(alike), 122).
weight(called(otherwise), -145).

weight(cf_rank(2), -1).
weight(cf_rank(3), 27).

weight(described, 31).

weight(distance(0), 276).
weight(distance(1), 102).
weight(distance(2), 21).
weight(distance(3), -51).
weight(distance(4), -119).
weight(distance(8), -208).
weight(distance(ahead), -48).
weight(distance(faded), -61).
weight(distance(pair), 9).

weight(form(def), -22).
weight(form(indef), -14).
weight(form(name), 7).
weight(form(pron), -20).
weight(form(refl), 6).
weight(form(rel), -1).

weight(frequency(2), 27).
weight(frequency(3), 25).
weight(frequency(4), 20).

weight(gap(1), 60).
weight(gap(2), 97).
weight(gap(3), 83).
weight(gap(4), 45).
weight(gap(8), 1).

weight(gender, 84).

weight(holds(clause), 21).
weight(holds(mention), 28).
weight(holds(subject), 65).

weight(lead_in(1), 130).
weight(lead_in(2), 61).
weight(lead_in(3), 75).
weight(lead_in(4), -63).
weight(lead_in(8), -89).

weight(other_number(always), -151).
weight(other_number(lately), -80).

weight(outermost, 64).

weight(own_subject(other), -38).
weight(own_subject(possessive), 157).

weight(people, 134).

weight(role(adj), -6).
weight(role(obj), 44).
weight(role(obj2), -33).
weight(role(obl), -17).
weight(role(poss), 40).
weight(role(subj), 15).

weight(same_phrase, 148).

weight(same_role, 46).

weight(same_verb, 94).

weight(subject_above(complement), 0).
weight(subject_above(relative), 7).
weight(subject_above(speech), -27).
weight(subject_above(tensed), 92).
weight(subject_above(untensed), 90).

weight(subject_below, 83).

weight(was_cb, -3).

weight(was_cp, 22).
