% Prefer the referent whose factors weigh most. factor(Mention, Entity, Name) says that something speaks for or
% against an entity, and weight(Name, N) says how much. A factor without a weight counts for nothing.

#defined factor/3.
#defined weight/2.
overridable(weight).

% The leftmost open mention chooses first, then the next. Weight is the opposite of cost.
priority(weighing(N), 350 - N) :- ordinal(N).
cost(Utterance, weighing(N), -Weight, Name) :-
    nth_open(Utterance, N, Mention), refers(Mention, Entity), factor(Mention, Entity, Name), weight(Name, Weight).

% In words.
label(weighing(N), "weighing from left to right") :- ordinal(N).
message(Utterance, weighing(N), ("weighs {} at {} for {}", Entity, cost_saved(weighing(N)), Mention)) :-
    nth_open(Utterance, N, Mention), refers(Mention, Entity).
