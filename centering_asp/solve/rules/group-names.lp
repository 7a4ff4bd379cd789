% One set of entities must be one term. A group that the annotation names is that name, as in "ann+bo".
% Any other is a sorted list, group(ann, group(bo, cy)), which the tables spell in the same way.

#defined to_put_together/3.   % (Utterance, Entity or list, Entity or list)

% One entity goes to its place in the list.
to_insert(Utterance, One, Other) :- to_put_together(Utterance, One, Other), #false : One = group(_, _).
put_together(Utterance, One, One, One) :- to_insert(Utterance, One, One).
put_together(Utterance, One, Other, group(First, Second)) :-
    to_insert(Utterance, One, Other), (First, Second) = ((One, Other); (Other, One)), First < Second,
    #false : Other = group(_, _).
put_together(Utterance, One, group(One, Rest), group(One, Rest)) :- to_insert(Utterance, One, group(One, Rest)).
put_together(Utterance, One, group(First, Rest), group(One, group(First, Rest))) :-
    to_insert(Utterance, One, group(First, Rest)), One < First.
put_together(Utterance, One, group(First, Rest), group(First, More)) :-
    to_insert(Utterance, One, group(First, Rest)), One > First, put_together(Utterance, One, Rest, More).
to_put_together(Utterance, One, Rest) :- to_insert(Utterance, One, group(First, Rest)), One > First.

% A list goes in member by member.
to_put_together(Utterance, Rest, Other) :- to_put_together(Utterance, group(First, Rest), Other).
to_put_together(Utterance, First, Some) :-
    to_put_together(Utterance, group(First, Rest), Other), put_together(Utterance, Rest, Other, Some).
put_together(Utterance, group(First, Rest), Other, All) :-
    to_put_together(Utterance, group(First, Rest), Other),
    put_together(Utterance, Rest, Other, Some), put_together(Utterance, First, Some, All).

goes_by_name(Utterance, List, Name) :- put_together(Utterance, One, Other, List), group_name(List, Name).
goes_by_name(Utterance, List, List) :- put_together(Utterance, One, Other, List), not group_name(List, _).

% The members of a list that is new here. Those of other groups come as facts.
rest_of_list(Utterance, List, List, 1) :- goes_by_name(Utterance, List, List), List = group(_, _).
rest_of_list(Utterance, List, Rest, N + 1) :- rest_of_list(Utterance, List, group(First, Rest), N).
new_member(Utterance, List, First, N) :- rest_of_list(Utterance, List, group(First, Rest), N).
new_member(Utterance, List, Last, N) :- rest_of_list(Utterance, List, Last, N), #false : Last = group(_, _).
