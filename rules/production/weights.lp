% Learned by `centering fit --task forms` from 10,136 mentions. A weight of 100 multiplies the odds of a pronoun by e.
% Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the students
% named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum

% Each takes the place of any earlier weight for its factor.
overridable(form_weight).

form_weight(after(adj,outer_clause), 34).
form_weight(after(adj,own_clause), -69).
form_weight(after(obj,outer_clause), 71).
form_weight(after(obj,own_clause), -18).
form_weight(after(obj2,outer_clause), 20).
form_weight(after(obj2,own_clause), 9).
form_weight(after(obl,outer_clause), 54).
form_weight(after(obl,own_clause), -14).
form_weight(after(poss,outer_clause), 46).
form_weight(after(poss,own_clause), 119).
form_weight(after(subj,outer_clause), 57).
form_weight(after(subj,own_clause), -44).

form_weight(always, -114).

form_weight(close(2), 38).
form_weight(close(4), 34).
form_weight(close(8), 6).
form_weight(close(16), -28).
form_weight(close(32), -77).

form_weight(competitor(before), -40).
form_weight(competitor(left), -7).

form_weight(distant, -88).

form_weight(ever(adverb), 7).
form_weight(ever(clause), 84).
form_weight(ever(compound), -33).
form_weight(ever(def), -27).
form_weight(ever(indef), -53).
form_weight(ever(name), -53).
form_weight(ever(pro_form), 21).
form_weight(ever(pron), 64).
form_weight(ever(adverb,0), -15).
form_weight(ever(adverb,1), 27).
form_weight(ever(adverb,2), -14).
form_weight(ever(adverb,3), 2).
form_weight(ever(adverb,far), 7).
form_weight(ever(clause,0), -23).
form_weight(ever(clause,1), 10).
form_weight(ever(clause,2), 56).
form_weight(ever(clause,3), 9).
form_weight(ever(clause,far), 33).
form_weight(ever(compound,0), 11).
form_weight(ever(compound,1), -11).
form_weight(ever(compound,2), -18).
form_weight(ever(compound,3), 19).
form_weight(ever(compound,far), -33).
form_weight(ever(def,0), 25).
form_weight(ever(def,1), 9).
form_weight(ever(def,2), 16).
form_weight(ever(def,3), -20).
form_weight(ever(def,far), -57).
form_weight(ever(indef,0), 38).
form_weight(ever(indef,1), 21).
form_weight(ever(indef,2), -43).
form_weight(ever(indef,3), -24).
form_weight(ever(indef,far), -44).
form_weight(ever(name,0), 14).
form_weight(ever(name,1), 33).
form_weight(ever(name,2), -36).
form_weight(ever(name,3), 2).
form_weight(ever(name,far), -65).
form_weight(ever(pro_form,0), -35).
form_weight(ever(pro_form,1), -10).
form_weight(ever(pro_form,2), 2).
form_weight(ever(pro_form,3), 20).
form_weight(ever(pro_form,far), 44).
form_weight(ever(pron,0), 10).
form_weight(ever(pron,1), -20).
form_weight(ever(pron,2), 30).
form_weight(ever(pron,3), -8).
form_weight(ever(pron,far), 52).

form_weight(habit(dialogue,3), 2).
form_weight(habit(dialogue,6), 61).
form_weight(habit(dialogue,12), 27).
form_weight(habit(dialogue,24), 37).
form_weight(habit(third_person,3), 22).
form_weight(habit(third_person,6), 22).
form_weight(habit(third_person,12), 28).
form_weight(habit(third_person,24), 59).

form_weight(inside_itself, 195).

form_weight(last_role(adj,0), 44).
form_weight(last_role(obj,0), 106).
form_weight(last_role(obj,1), 11).
form_weight(last_role(obj,2), -7).
form_weight(last_role(obj,3), 21).
form_weight(last_role(obj2,0), 42).
form_weight(last_role(obl,0), 23).
form_weight(last_role(poss,0), 27).
form_weight(last_role(poss,1), -12).
form_weight(last_role(poss,2), 2).
form_weight(last_role(poss,3), -15).
form_weight(last_role(subj,0), 125).
form_weight(last_role(subj,1), 38).
form_weight(last_role(subj,2), 32).
form_weight(last_role(subj,3), 25).

form_weight(late(2), -49).
form_weight(late(4), -17).
form_weight(late(8), 12).

form_weight(number(person,pl), -3).
form_weight(number(person,sg), -32).
form_weight(number(thing,pl), -64).
form_weight(number(thing,sg), -49).

form_weight(participant, -110).

form_weight(role(adj), -163).
form_weight(role(obj), -16).
form_weight(role(obj2), -9).
form_weight(role(obl), -75).
form_weight(role(poss), 144).
form_weight(role(subj), 5).

form_weight(sort(person,adj), -72).
form_weight(sort(person,obj), 28).
form_weight(sort(person,obj2), -3).
form_weight(sort(person,obl), -13).
form_weight(sort(person,poss), 1).
form_weight(sort(person,subj), 25).
form_weight(sort(thing,adj), -73).
form_weight(sort(thing,obj), -28).
form_weight(sort(thing,obj2), -7).
form_weight(sort(thing,obl), -72).
form_weight(sort(thing,poss), 32).
form_weight(sort(thing,subj), 35).

form_weight(subject_of(outer_clause), 83).
form_weight(subject_of(own_clause), -9).

form_weight(type(abstract), -35).
form_weight(type(animal), 0).
form_weight(type(event), 28).
form_weight(type(object), 38).
form_weight(type(organization), -65).
form_weight(type(place), -74).
form_weight(type(plant), -21).
form_weight(type(substance), -33).
form_weight(type(time), -60).

form_weight(was_cp, 47).

form_weight(was_pronoun(0), 66).
form_weight(was_pronoun(1), 42).
