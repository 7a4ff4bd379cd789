% Learned by `centering fit --task forms` from 11,011 mentions. A weight of 100 multiplies the odds of a pronoun by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(form_weight).

form_weight(after_participant, 35).

form_weight(always, -50).

form_weight(close(1), -43).
form_weight(close(2), 41).
form_weight(close(4), 60).

form_weight(competitor(before), -40).
form_weight(competitor(left), -8).

form_weight(dialogue(0), 33).
form_weight(dialogue(1), 63).
form_weight(dialogue(2), 129).
form_weight(dialogue(3), 78).
form_weight(dialogue(far), 66).

form_weight(ever(name), -52).
form_weight(ever(pron), 51).
form_weight(ever(name,0), 3).
form_weight(ever(name,1), 11).
form_weight(ever(name,2), -7).
form_weight(ever(name,3), 25).
form_weight(ever(name,far), -83).
form_weight(ever(pron,0), 14).
form_weight(ever(pron,1), -23).
form_weight(ever(pron,2), -21).
form_weight(ever(pron,3), -4).
form_weight(ever(pron,far), 84).

form_weight(gap(0), 54).
form_weight(gap(1), 51).
form_weight(gap(2), -19).
form_weight(gap(3), -55).
form_weight(gap(far), -81).

form_weight(known_sex, 44).

form_weight(last_form(def,0), 23).
form_weight(last_form(def,1), -38).
form_weight(last_form(def,2), -25).
form_weight(last_form(def,3), -24).
form_weight(last_form(indef,0), 10).
form_weight(last_form(indef,1), -52).
form_weight(last_form(indef,2), -59).
form_weight(last_form(indef,3), -22).
form_weight(last_form(name,0), 2).
form_weight(last_form(name,1), -34).
form_weight(last_form(name,2), -37).
form_weight(last_form(name,3), -46).
form_weight(last_form(pron,0), 19).
form_weight(last_form(pron,1), 40).
form_weight(last_form(pron,2), 97).
form_weight(last_form(pron,3), 30).

form_weight(last_role(obj,0), 75).
form_weight(last_role(obj,1), 28).
form_weight(last_role(obj,2), -10).
form_weight(last_role(obj,3), 50).
form_weight(last_role(poss,0), 11).
form_weight(last_role(poss,1), -18).
form_weight(last_role(poss,2), -11).
form_weight(last_role(poss,3), -15).
form_weight(last_role(subj,0), 134).
form_weight(last_role(subj,1), 41).
form_weight(last_role(subj,2), 13).
form_weight(last_role(subj,3), 38).

form_weight(last_type(abstract), -69).
form_weight(last_type(animal), -92).
form_weight(last_type(event), -18).
form_weight(last_type(object), -2).
form_weight(last_type(organization), -66).
form_weight(last_type(place), -75).
form_weight(last_type(plant), 2).
form_weight(last_type(substance), -8).
form_weight(last_type(time), -74).

form_weight(late(2), -62).
form_weight(late(4), -29).
form_weight(late(8), 4).

form_weight(participant, -86).

form_weight(person(0), -2).
form_weight(person(1), -13).
form_weight(person(2), -49).
form_weight(person(3), -2).
form_weight(person(far), -7).
form_weight(person(adj,0), -20).
form_weight(person(adj,1), -12).
form_weight(person(adj,2), -20).
form_weight(person(adj,3), -11).
form_weight(person(adj,far), -13).
form_weight(person(obj,0), 15).
form_weight(person(obj,1), 20).
form_weight(person(obj,2), -21).
form_weight(person(obj,3), 23).
form_weight(person(obj,far), 72).
form_weight(person(obj2,0), -3).
form_weight(person(obj2,1), -5).
form_weight(person(obj2,2), 7).
form_weight(person(obj2,3), 2).
form_weight(person(obj2,far), 9).
form_weight(person(obl,0), 26).
form_weight(person(obl,1), 15).
form_weight(person(obl,2), 21).
form_weight(person(obl,3), 2).
form_weight(person(obl,far), -35).
form_weight(person(poss,0), -60).
form_weight(person(poss,1), -17).
form_weight(person(poss,2), -3).
form_weight(person(poss,3), -9).
form_weight(person(poss,far), -59).
form_weight(person(subj,0), 40).
form_weight(person(subj,1), -14).
form_weight(person(subj,2), -34).
form_weight(person(subj,3), -9).
form_weight(person(subj,far), 19).

form_weight(role(adj), -158).
form_weight(role(obj), -2).
form_weight(role(obj2), 9).
form_weight(role(obl), -84).
form_weight(role(poss), 147).
form_weight(role(subj), 38).
form_weight(role(adj,0), -51).
form_weight(role(adj,1), -22).
form_weight(role(adj,2), -42).
form_weight(role(adj,3), -2).
form_weight(role(adj,far), -42).
form_weight(role(obj,0), 5).
form_weight(role(obj,1), 12).
form_weight(role(obj,2), 13).
form_weight(role(obj,3), -33).
form_weight(role(obj,far), 1).
form_weight(role(obj2,0), -10).
form_weight(role(obj2,1), 14).
form_weight(role(obj2,2), 13).
form_weight(role(obj2,3), 1).
form_weight(role(obj2,far), -9).
form_weight(role(obl,0), -9).
form_weight(role(obl,1), -4).
form_weight(role(obl,2), -3).
form_weight(role(obl,3), -2).
form_weight(role(obl,far), -66).
form_weight(role(poss,0), 125).
form_weight(role(poss,1), 30).
form_weight(role(poss,2), -12).
form_weight(role(poss,3), -39).
form_weight(role(poss,far), 44).
form_weight(role(subj,0), -6).
form_weight(role(subj,1), 21).
form_weight(role(subj,2), 12).
form_weight(role(subj,3), 20).
form_weight(role(subj,far), -9).

form_weight(same_clause, -70).

form_weight(sort(person), -74).
form_weight(sort(thing), -125).

form_weight(was_cp, 32).
