% Learned by `centering fit` from 3,011 pronouns. A weight of 100 multiplies the odds by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(weight).

weight(around, -79).

weight(been_cb, -4).

weight(called(alike), 62).
weight(called(otherwise), -108).

weight(cf_rank(2), 8).
weight(cf_rank(3), 44).

weight(described, 65).

weight(distance(0), 79).
weight(distance(1), 22).
weight(distance(2), 5).
weight(distance(3), -8).
weight(distance(4), -12).
weight(distance(8), -31).
weight(distance(ahead), -27).
weight(distance(faded), 25).
weight(distance(pair), 28).

weight(form(def), -13).
weight(form(indef), -11).
weight(form(name), 22).
weight(form(pron), -35).
weight(form(refl), 23).
weight(form(rel), -1).

weight(frequency(2), 28).
weight(frequency(3), 18).
weight(frequency(4), 35).

weight(gender, 97).

weight(holds(clause), 24).
weight(holds(mention), 21).
weight(holds(subject), 72).

weight(lead_in(1), 43).
weight(lead_in(2), 5).
weight(lead_in(3), 19).
weight(lead_in(4), -36).
weight(lead_in(8), -26).

weight(named(0), 147).
weight(named(1), 25).
weight(named(2), 13).
weight(named(3), -9).
weight(named(4), -48).
weight(named(8), -53).

weight(other_number(always), -154).
weight(other_number(lately), -58).

weight(outermost, 50).

weight(own_subject(other), -22).
weight(own_subject(possessive), 119).

weight(people, 122).

weight(remote(neut), -18).
weight(remote(pl), -48).

weight(role(adj), -12).
weight(role(obj), 24).
weight(role(obj2), -42).
weight(role(obl), -30).
weight(role(poss), 36).
weight(role(subj), 11).

weight(same_phrase, 110).

weight(same_role, 42).

weight(same_verb, 56).

weight(subject_above(complement), 32).
weight(subject_above(relative), 19).
weight(subject_above(speech), -30).
weight(subject_above(tensed), 81).
weight(subject_above(untensed), 77).

weight(subject_below, 77).

weight(type(abstract,neut), -35).
weight(type(abstract,pl), -92).
weight(type(animal,neut), -2).
weight(type(animal,pl), 58).
weight(type(event,neut), 32).
weight(type(event,pl), -103).
weight(type(object,neut), 25).
weight(type(object,pl), 39).
weight(type(organization,neut), -28).
weight(type(organization,pl), 91).
weight(type(place,neut), -42).
weight(type(place,pl), -39).
weight(type(plant,neut), -19).
weight(type(plant,pl), -2).
weight(type(substance,neut), 12).
weight(type(substance,pl), 2).
weight(type(time,neut), -136).
weight(type(time,pl), -66).

weight(was_cb, -4).

weight(was_cp, 42).

weight(within(2), -3).
weight(within(4), 36).
weight(within(8), 44).
weight(within(16), 86).
weight(within(32), 78).
