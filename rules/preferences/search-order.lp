% Prefer what the search finds sooner. The leftmost open mention decides, and on a draw the next one does.

#include "../solving/search-levels.lp".

% First the earlier source ...
cost(Utterance, source(N), Order, Mention) :-
    nth_open(Utterance, N, Mention), found(Mention, Source, Place), source_order(Source, Order).

% ... then the earlier place in it, unless the theory takes the whole source as one step.
#defined one_step/1.
cost(Utterance, place(N), Place, Mention) :-
    nth_open(Utterance, N, Mention), found(Mention, Source, Place), not one_step(Source).

% In words.
label((source(N); place(N)), "the search order") :- ordinal(N).
message(Utterance, source(N), ("finds {} in {}", Entity, label(Source))) :-
    nth_open(Utterance, N, Mention), refers(Mention, Entity), found(Mention, Source, _).
message(Utterance, source(N), ("leaves {} unresolved", Mention)) :-
    nth_open(Utterance, N, Mention), unresolved(Mention).
message(Utterance, place(N), ("finds {} at place {} of the previous Cf", Entity, Place)) :-
    nth_open(Utterance, N, Mention), refers(Mention, Entity), found(Mention, previous_cf, Place).
message(Utterance, place(N), ("has to search {} as far as {}", label(Source), Entity)) :-
    nth_open(Utterance, N, Mention), refers(Mention, Entity), found(Mention, Source, _), Source != previous_cf.
