% Learned by `centering fit` from 1,525 pronouns. A weight of 100 multiplies the odds by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(weight).

weight(around, -110).

weight(been_cb, 4).

weight(called(alike), 33).
weight(called(otherwise), -49).

weight(cf_rank(2), -21).
weight(cf_rank(3), -5).

weight(described, 15).

weight(distance(0), 51).
weight(distance(1), 27).
weight(distance(2), -17).
weight(distance(3), -4).
weight(distance(4), -23).
weight(distance(8), -15).
weight(distance(ahead), -6).
weight(distance(faded), 17).
weight(distance(pair), -1).

weight(form(def), -43).
weight(form(indef), -23).
weight(form(name), -33).
weight(form(pron), -24).
weight(form(refl), -4).
weight(form(rel), 0).

weight(frequency(2), 42).
weight(frequency(3), -7).
weight(frequency(4), 1).

weight(gender, 10).

weight(holds(clause), 15).
weight(holds(mention), 18).
weight(holds(subject), 33).

weight(lead_in(1), 47).
weight(lead_in(2), -20).
weight(lead_in(3), 34).
weight(lead_in(4), -27).
weight(lead_in(8), -6).

weight(meaning(0), -298).
weight(meaning(1), -164).
weight(meaning(3), -87).
weight(meaning(7), -30).
weight(meaning(15), 19).
weight(meaning(30), 85).
weight(meaning(50), 107).
weight(meaning(70), 122).
weight(meaning(85), 99).
weight(meaning(95), 148).

weight(named(0), 39).
weight(named(1), -24).
weight(named(2), -11).
weight(named(3), -29).
weight(named(4), -6).
weight(named(8), -18).

weight(other_number(always), -62).
weight(other_number(lately), 5).

weight(outermost, 36).

weight(own_subject(other), 30).
weight(own_subject(possessive), 25).

weight(people, 103).

weight(remote(neut), 11).
weight(remote(pl), -35).

weight(role(adj), -15).
weight(role(obj), 1).
weight(role(obj2), -16).
weight(role(obl), -23).
weight(role(poss), -2).
weight(role(subj), -24).

weight(same_phrase, 30).

weight(same_role, 31).

weight(same_verb, 12).

weight(subject_above(complement), 33).
weight(subject_above(relative), 23).
weight(subject_above(speech), -17).
weight(subject_above(tensed), 77).
weight(subject_above(untensed), 81).

weight(subject_below, 28).

weight(took_part, 7).

weight(type(abstract,neut), -5).
weight(type(abstract,pl), -79).
weight(type(animal,neut), -16).
weight(type(animal,pl), -14).
weight(type(event,neut), 55).
weight(type(event,pl), -34).
weight(type(object,neut), 17).
weight(type(object,pl), 47).
weight(type(organization,neut), -13).
weight(type(organization,pl), 44).
weight(type(place,neut), 5).
weight(type(place,pl), -45).
weight(type(plant,neut), -3).
weight(type(plant,pl), -19).
weight(type(substance,neut), -7).
weight(type(substance,pl), 5).
weight(type(time,neut), -50).
weight(type(time,pl), -18).

weight(verb_again, 37).

weight(was_cb, -26).

weight(was_cp, -13).

weight(within(1), -12).
weight(within(2), 38).
weight(within(4), 17).
weight(within(8), 51).
weight(within(16), 74).
weight(within(32), 17).
