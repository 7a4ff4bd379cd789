% For `centering query`: a reading is one path through the graph of readings. Each answer set is one of them.
% The atoms of an utterance follow from the label of the edge taken. No user's predicate is named as these are.

#defined _edge/4.   % (Utterance, From, Label, To)

_at(0, 0).
1 { _takes(Utterance, Label, To) : _edge(Utterance, From, Label, To) } 1 :-
    _at(Utterance - 1, From), _edge(Utterance, From, _, _).
_at(Utterance, To) :- _takes(Utterance, Label, To).
_label(Utterance, Label) :- _takes(Utterance, Label, To).
