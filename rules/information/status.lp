% Information status (Prince 1981), as Strube and Hahn (1999, section 4.3) make it operational.
% A mention has the first status in this list that applies to it.

#include "familiar.lp".
#include "introductions.lp".

% A tag overrides everything.
applies(Mention, 1, Status) :- tagged(Mention, Status), familiarity(Status, _).

% Evoked: an anaphor, or something that was mentioned before.
applies(Mention, 2, evoked) :- open(Mention).
applies(Mention, 2, evoked) :- pronoun(Mention).
applies(Mention, 2, evoked) :- mentioned_before(Mention).

% What the hearer was declared to know.
applies(Mention, 3, Status) :- declared(Mention, Status).

% Inferable: a functional anaphor.
applies(Mention, 4, inferable) :- bridge(Mention, _, _).

% A containing inferable holds its own antecedent, as in "the lid of a jar". It ranks as other inferables do.
#defined bridged_to/2.
containing(Mention) :- bridged_to(Mention, Entity), contains(Mention, Inner), refers(Inner, Entity).
containing(Mention) :- tagged(Mention, containing).
applies(Mention, 1, inferable) :- tagged(Mention, containing).

% Unused: a name, which the hearer is taken to know. But one that has to be introduced is brand-new.
applies(Mention, 5, unused) :- form(Mention, name), not introduced_by(Mention, _).
applies(Mention, 5, new) :- form(Mention, name), introduced_by(Mention, _).

% Anchored: new, but tied to something evoked or unused, as in "her bicycle".
applies(Mention, 6, anchored) :-
    contains(Mention, Anchor), status(Anchor, (evoked; unused)), not form(Anchor, rel), not predicative(Anchor).

% Brand-new.
applies(Mention, 7, new) :- mention(_, Mention).

overruled(Mention, Step) :- applies(Mention, Step, _), applies(Mention, Sooner, _), Sooner < Step.
status(Mention, Status) :- applies(Mention, Step, Status), not overruled(Mention, Step).

% The entity "is evoked only after this elaboration", and so by the end of the utterance. A tag still overrides.
evoked_afterwards(Mention) :- introduced_by(Mention, Part), not applies(Mention, 1, _).
final_status(Mention, evoked) :- evoked_afterwards(Mention).
final_status(Mention, Status) :- status(Mention, Status), not evoked_afterwards(Mention).
