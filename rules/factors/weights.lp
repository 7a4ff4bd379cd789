% Learned by `centering fit` from 3,011 pronouns. A weight of 100 multiplies the odds by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(weight).

weight(around, -87).

weight(been_cb, 10).

weight(called(alike), 47).
weight(called(otherwise), -144).

weight(cf_rank(2), 11).
weight(cf_rank(3), 50).

weight(described, 71).

weight(distance(0), 58).
weight(distance(1), 18).
weight(distance(2), 10).
weight(distance(3), 5).
weight(distance(4), 7).
weight(distance(8), -18).
weight(distance(ahead), -39).
weight(distance(faded), 26).
weight(distance(pair), 30).

weight(form(def), -17).
weight(form(indef), -19).
weight(form(name), 10).
weight(form(pron), -25).
weight(form(refl), 37).
weight(form(rel), -1).

weight(frequency(2), 29).
weight(frequency(3), 14).
weight(frequency(4), 51).

weight(gender, 113).

weight(holds(clause), 18).
weight(holds(mention), 12).
weight(holds(subject), 73).

weight(lead_in(1), 28).
weight(lead_in(2), -4).
weight(lead_in(3), 23).
weight(lead_in(4), -34).
weight(lead_in(8), -28).

weight(named(0), 173).
weight(named(1), 42).
weight(named(2), 22).
weight(named(3), -4).
weight(named(4), -50).
weight(named(8), -54).

weight(other_number(always), -168).
weight(other_number(lately), -52).

weight(outermost, 49).

weight(own_subject(other), -25).
weight(own_subject(possessive), 122).

weight(people, 138).

weight(remote(neut), -11).
weight(remote(pl), -49).

weight(role(adj), -13).
weight(role(obj), 20).
weight(role(obj2), -50).
weight(role(obl), -34).
weight(role(poss), 35).
weight(role(subj), 8).

weight(same_phrase, 104).

weight(same_role, 43).

weight(same_verb, 38).

weight(subject_above(complement), 55).
weight(subject_above(relative), 26).
weight(subject_above(speech), -49).
weight(subject_above(tensed), 92).
weight(subject_above(untensed), 95).

weight(subject_below, 95).

weight(took_part, -106).

weight(type(abstract,neut), -51).
weight(type(abstract,pl), -95).
weight(type(animal,neut), -15).
weight(type(animal,pl), 76).
weight(type(event,neut), 13).
weight(type(event,pl), -129).
weight(type(object,neut), 6).
weight(type(object,pl), 48).
weight(type(organization,neut), -42).
weight(type(organization,pl), 117).
weight(type(place,neut), -61).
weight(type(place,pl), -42).
weight(type(plant,neut), -36).
weight(type(plant,pl), -8).
weight(type(substance,neut), 1).
weight(type(substance,pl), -15).
weight(type(time,neut), -171).
weight(type(time,pl), -79).

weight(verb_again, 91).

weight(was_cb, -10).

weight(was_cp, 53).

weight(within(1), -6).
weight(within(2), 27).
weight(within(4), 46).
weight(within(8), 37).
weight(within(16), 104).
weight(within(32), 72).
