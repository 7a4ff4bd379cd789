% The search of left-right centering (Tetreault 2001): the utterance so far, and only then the earlier Cfs.

#include "previous-cf.lp".
#include "same-utterance.lp".
#include "split-antecedents.lp".
#include "older.lp".
#include "../ranking/possessors.lp".

source_order(to_the_left, 1; previous_cf, 2; speech, 3; older, 4; declared, 5; to_the_right, 6).

% A reflexive searches from right to left.
looks_backwards(Mention) :- open(Mention), form(Mention, refl).

% From the left, the search meets a possessor before what it possesses (section 5.2).
has_possessors(Utterance) :- mention(Utterance, Mention), possessor_of(Mention, Owned).
reading_order(Utterance, Mention, (Start, -Steps, Position)) :-
    has_possessors(Utterance), mention(Utterance, Mention), position(Mention, Position),
    goes_ahead(Mention, Phrase, Steps), position(Phrase, Start).
reordered_to(Mention, Place) :-
    reading_order(Utterance, Mention, Key),
    Place = #count { Other : reading_order(Utterance, Other, Sooner), Sooner <= Key }.
