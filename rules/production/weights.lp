% Learned by `centering fit --task forms` from 10,136 mentions. A weight of 100 multiplies the odds of a pronoun by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(form_weight).

form_weight(after(adj,outer_clause), 29).
form_weight(after(adj,own_clause), -74).
form_weight(after(obj,outer_clause), 64).
form_weight(after(obj,own_clause), -24).
form_weight(after(obj2,outer_clause), 15).
form_weight(after(obj2,own_clause), 4).
form_weight(after(obl,outer_clause), 48).
form_weight(after(obl,own_clause), -21).
form_weight(after(poss,outer_clause), 38).
form_weight(after(poss,own_clause), 112).
form_weight(after(subj,outer_clause), 47).
form_weight(after(subj,own_clause), -53).

form_weight(always, -160).

form_weight(close(2), 4).
form_weight(close(4), 28).
form_weight(close(8), 34).
form_weight(close(16), 53).
form_weight(close(32), 7).

form_weight(competitor(before), -38).
form_weight(competitor(left), -13).

form_weight(ever(adverb), 8).
form_weight(ever(clause), 85).
form_weight(ever(compound), -32).
form_weight(ever(def), -25).
form_weight(ever(indef), -51).
form_weight(ever(name), -50).
form_weight(ever(pro_form), 21).
form_weight(ever(pron), 64).
form_weight(ever(adverb,0), -16).
form_weight(ever(adverb,1), 29).
form_weight(ever(adverb,2), -14).
form_weight(ever(adverb,3), 3).
form_weight(ever(adverb,far), 6).
form_weight(ever(clause,0), -32).
form_weight(ever(clause,1), 17).
form_weight(ever(clause,2), 59).
form_weight(ever(clause,3), 15).
form_weight(ever(clause,far), 26).
form_weight(ever(compound,0), 8).
form_weight(ever(compound,1), -12).
form_weight(ever(compound,2), -16).
form_weight(ever(compound,3), 23).
form_weight(ever(compound,far), -35).
form_weight(ever(def,0), 17).
form_weight(ever(def,1), 10).
form_weight(ever(def,2), 17).
form_weight(ever(def,3), -2).
form_weight(ever(def,far), -67).
form_weight(ever(indef,0), 28).
form_weight(ever(indef,1), 23).
form_weight(ever(indef,2), -41).
form_weight(ever(indef,3), -9).
form_weight(ever(indef,far), -52).
form_weight(ever(name,0), 3).
form_weight(ever(name,1), 36).
form_weight(ever(name,2), -35).
form_weight(ever(name,3), 19).
form_weight(ever(name,far), -73).
form_weight(ever(pro_form,0), -39).
form_weight(ever(pro_form,1), -7).
form_weight(ever(pro_form,2), 3).
form_weight(ever(pro_form,3), 23).
form_weight(ever(pro_form,far), 41).
form_weight(ever(pron,0), 7).
form_weight(ever(pron,1), -21).
form_weight(ever(pron,2), 32).
form_weight(ever(pron,3), 1).
form_weight(ever(pron,far), 45).

form_weight(gap(0), 47).
form_weight(gap(1), -53).
form_weight(gap(2), -47).
form_weight(gap(3), -85).
form_weight(gap(far), -23).

form_weight(habit(dialogue,3), 4).
form_weight(habit(dialogue,6), 61).
form_weight(habit(dialogue,12), 27).
form_weight(habit(dialogue,24), 37).
form_weight(habit(third_person,3), 20).
form_weight(habit(third_person,6), 22).
form_weight(habit(third_person,12), 29).
form_weight(habit(third_person,24), 60).

form_weight(inside_itself, 188).

form_weight(last_role(adj,0), -17).
form_weight(last_role(obj,0), 45).
form_weight(last_role(obj,1), 18).
form_weight(last_role(obj,2), -5).
form_weight(last_role(obj,3), 35).
form_weight(last_role(obj2,0), 18).
form_weight(last_role(obl,0), -35).
form_weight(last_role(poss,0), -26).
form_weight(last_role(poss,1), -11).
form_weight(last_role(poss,2), 0).
form_weight(last_role(poss,3), -9).
form_weight(last_role(subj,0), 63).
form_weight(last_role(subj,1), 44).
form_weight(last_role(subj,2), 34).
form_weight(last_role(subj,3), 39).

form_weight(late(2), -45).
form_weight(late(4), -14).
form_weight(late(8), 12).

form_weight(number(person,pl), 0).
form_weight(number(person,sg), -38).
form_weight(number(thing,pl), -71).
form_weight(number(thing,sg), -55).

form_weight(participant, -108).

form_weight(role(adj), -171).
form_weight(role(obj), -24).
form_weight(role(obj2), -15).
form_weight(role(obl), -82).
form_weight(role(poss), 135).
form_weight(role(subj), -3).

form_weight(sort(person,adj), -73).
form_weight(sort(person,obj), 26).
form_weight(sort(person,obj2), -6).
form_weight(sort(person,obl), -11).
form_weight(sort(person,poss), 0).
form_weight(sort(person,subj), 26).
form_weight(sort(thing,adj), -75).
form_weight(sort(thing,obj), -31).
form_weight(sort(thing,obj2), -9).
form_weight(sort(thing,obl), -76).
form_weight(sort(thing,poss), 30).
form_weight(sort(thing,subj), 35).

form_weight(subject_of(outer_clause), 83).
form_weight(subject_of(own_clause), -11).

form_weight(type(abstract), -23).
form_weight(type(animal), 3).
form_weight(type(event), 39).
form_weight(type(object), 50).
form_weight(type(organization), -55).
form_weight(type(place), -62).
form_weight(type(plant), -15).
form_weight(type(substance), -23).
form_weight(type(time), -52).

form_weight(was_cp, 48).

form_weight(was_pronoun(0), 57).
form_weight(was_pronoun(1), 42).
