% Learned by `centering fit --task forms` from 10,136 mentions. A weight of 100 multiplies the odds of a pronoun by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(form_weight).

form_weight(after(adj,outer_clause), 35).
form_weight(after(adj,own_clause), -68).
form_weight(after(obj,outer_clause), 70).
form_weight(after(obj,own_clause), -18).
form_weight(after(obj2,outer_clause), 20).
form_weight(after(obj2,own_clause), 6).
form_weight(after(obl,outer_clause), 53).
form_weight(after(obl,own_clause), -16).
form_weight(after(poss,outer_clause), 45).
form_weight(after(poss,own_clause), 118).
form_weight(after(subj,outer_clause), 56).
form_weight(after(subj,own_clause), -45).

form_weight(always, -117).

form_weight(close(2), 39).
form_weight(close(4), 35).
form_weight(close(8), 6).
form_weight(close(16), -28).
form_weight(close(32), -79).

form_weight(competitor(before), -37).
form_weight(competitor(left), -7).

form_weight(distant, -89).

form_weight(ever(adverb), 6).
form_weight(ever(clause), 83).
form_weight(ever(compound), -32).
form_weight(ever(def), -28).
form_weight(ever(indef), -53).
form_weight(ever(name), -53).
form_weight(ever(pro_form), 21).
form_weight(ever(pron), 63).
form_weight(ever(adverb,0), -16).
form_weight(ever(adverb,1), 27).
form_weight(ever(adverb,2), -14).
form_weight(ever(adverb,3), 2).
form_weight(ever(adverb,far), 7).
form_weight(ever(clause,0), -24).
form_weight(ever(clause,1), 9).
form_weight(ever(clause,2), 56).
form_weight(ever(clause,3), 9).
form_weight(ever(clause,far), 33).
form_weight(ever(compound,0), 11).
form_weight(ever(compound,1), -13).
form_weight(ever(compound,2), -17).
form_weight(ever(compound,3), 19).
form_weight(ever(compound,far), -33).
form_weight(ever(def,0), 26).
form_weight(ever(def,1), 7).
form_weight(ever(def,2), 15).
form_weight(ever(def,3), -19).
form_weight(ever(def,far), -57).
form_weight(ever(indef,0), 37).
form_weight(ever(indef,1), 19).
form_weight(ever(indef,2), -43).
form_weight(ever(indef,3), -24).
form_weight(ever(indef,far), -43).
form_weight(ever(name,0), 14).
form_weight(ever(name,1), 31).
form_weight(ever(name,2), -37).
form_weight(ever(name,3), 2).
form_weight(ever(name,far), -63).
form_weight(ever(pro_form,0), -35).
form_weight(ever(pro_form,1), -10).
form_weight(ever(pro_form,2), 2).
form_weight(ever(pro_form,3), 20).
form_weight(ever(pro_form,far), 44).
form_weight(ever(pron,0), 10).
form_weight(ever(pron,1), -21).
form_weight(ever(pron,2), 31).
form_weight(ever(pron,3), -9).
form_weight(ever(pron,far), 52).

form_weight(habit(dialogue,3), 4).
form_weight(habit(dialogue,6), 61).
form_weight(habit(dialogue,12), 26).
form_weight(habit(dialogue,24), 37).
form_weight(habit(third_person,3), 21).
form_weight(habit(third_person,6), 22).
form_weight(habit(third_person,12), 29).
form_weight(habit(third_person,24), 59).

form_weight(inside_itself, 195).

form_weight(last_role(adj,0), 43).
form_weight(last_role(obj,0), 105).
form_weight(last_role(obj,1), 11).
form_weight(last_role(obj,2), -7).
form_weight(last_role(obj,3), 21).
form_weight(last_role(obj2,0), 42).
form_weight(last_role(obl,0), 23).
form_weight(last_role(poss,0), 25).
form_weight(last_role(poss,1), -13).
form_weight(last_role(poss,2), 0).
form_weight(last_role(poss,3), -13).
form_weight(last_role(subj,0), 124).
form_weight(last_role(subj,1), 39).
form_weight(last_role(subj,2), 31).
form_weight(last_role(subj,3), 24).

form_weight(late(2), -49).
form_weight(late(4), -16).
form_weight(late(8), 13).

form_weight(number(person,pl), 2).
form_weight(number(person,sg), -36).
form_weight(number(thing,pl), -63).
form_weight(number(thing,sg), -48).

form_weight(participant, -110).

form_weight(role(adj), -164).
form_weight(role(obj), -16).
form_weight(role(obj2), -10).
form_weight(role(obl), -75).
form_weight(role(poss), 143).
form_weight(role(subj), 5).

form_weight(sort(person,adj), -73).
form_weight(sort(person,obj), 27).
form_weight(sort(person,obj2), -4).
form_weight(sort(person,obl), -12).
form_weight(sort(person,poss), 1).
form_weight(sort(person,subj), 25).
form_weight(sort(thing,adj), -73).
form_weight(sort(thing,obj), -28).
form_weight(sort(thing,obj2), -7).
form_weight(sort(thing,obl), -72).
form_weight(sort(thing,poss), 32).
form_weight(sort(thing,subj), 36).

form_weight(subject_of(outer_clause), 83).
form_weight(subject_of(own_clause), -10).

form_weight(type(abstract), -34).
form_weight(type(animal), 0).
form_weight(type(event), 28).
form_weight(type(object), 39).
form_weight(type(organization), -64).
form_weight(type(place), -72).
form_weight(type(plant), -21).
form_weight(type(substance), -32).
form_weight(type(time), -59).

form_weight(was_cp, 46).

form_weight(was_pronoun(0), 65).
form_weight(was_pronoun(1), 41).
