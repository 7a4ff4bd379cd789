% Where a reader will stumble. These rules see the utterance as it is written, and how the theory hears its pronouns.

#defined meant_as/2.       % (Mention, Entity): its ?NAME
#defined predicted_as/2.   % (Mention, pronoun | full): what the theory of production chose

% A pronoun misleads if no best reading gives it the entity that is meant.
misleads(Mention, Other) :- meant_as(Mention, Entity), heard_as(Mention, Other), not heard_as(Mention, Entity).
advice(Mention, misleading, ("a reader will take {} for {}, and not for {}", Mention, Other, Entity)) :-
    mention(Utterance, Mention), misleads(Mention, Other), meant_as(Mention, Entity), worth_a_warning(Mention, Other).

% It is ambiguous if the best readings differ over it.
advice(Mention, ambiguous, ("{} fits {} and {} equally well", Mention, Entity, Other)) :-
    mention(Utterance, Mention), pronoun(Mention), refers(Mention, Entity), heard_as(Mention, Entity),
    misheard_as(Mention, Other), worth_a_warning(Mention, Other).

% Either way, say who is meant.
reword(Mention, Entity) :- advice(Mention, (misleading; ambiguous), Problem), refers(Mention, Entity).
remedy(Mention, ("Make it plain that you mean {}", Entity)) :-
    advice(Mention, (misleading; ambiguous), Problem), refers(Mention, Entity).

% A name is repeated needlessly where the theory of production has a pronoun, and that would be understood.
% A pronoun could not carry its appositive or its relative clause.
needless_name(Mention) :-
    form(Mention, name), predicted_as(Mention, pronoun), not elaborates(_, Mention), worth_a_pronoun(Mention).
try_pronoun(Mention) :- needless_name(Mention).
advice(Mention, repeated_name, ("there is no need to name {} again: a pronoun would be understood", Entity)) :-
    mention(Utterance, Mention), needless_name(Mention), understood(Mention), refers(Mention, Entity).
reword(Mention, Word) :- advice(Mention, repeated_name, Problem), pronoun_word(Mention, Word).
remedy(Mention, ("Use a pronoun for {}", Entity)) :-
    advice(Mention, repeated_name, Problem), refers(Mention, Entity).

% An utterance jumps if it shares nothing with the one before. A new turn of speech is a paragraph already.
advice(Utterance, jump, "this sentence shares nothing with the one before") :-
    previous(Before, Utterance), cp(Before, Entity), not cb(Utterance, _), not tag(Utterance, turn, new),
    worth_a_link(Utterance).
remedy(Utterance, ("Say what it has to do with {}, or start a new paragraph", Entity)) :-
    advice(Utterance, jump, Problem), previous(Before, Utterance), cp(Before, Entity).

#include "quiet.lp".
#include "pronouns.lp".
