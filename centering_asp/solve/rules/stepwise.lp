% Solving one utterance at a time. The program holds that utterance's facts, what the rules read of the one
% before, and recalled/3 and shelved/5 for the entities that could matter.

#include "tie-break.lp".

#minimize { Weight@Level, Utterance, Name, Key : cost(Utterance, Name, Weight, Key), priority(Name, Level) }.
#minimize { Weight@-Turn, Utterance : tie_break(Utterance, Turn, Weight) }.

% Level 0 is never empty, so that every program has an optimum to prove.
#minimize { 0@0 }.

% How far the search went for each open mention, and whether that was outside the previous Cf.
% The candidates that --candidates lists go no further than the preferred ones did.
went(Mention, (Order, Place)) :- found(Mention, Source, Place), source_order(Source, Order).
in_previous_cf(Mention) :-
    open(Mention), refers(Mention, Entity), mention(Utterance, Mention),
    previous(Before, Utterance), cf(Before, Entity, _).
strayed(Mention, Step) :- went(Mention, Step), not in_previous_cf(Mention), not lists_all_it_finds.

% A theory may ask for them all. They still leave unresolved only what a preferred one does.
#defined lists_all_it_finds/0.
strayed(Mention, Step) :- went(Mention, Step), unresolved(Mention), lists_all_it_finds.
