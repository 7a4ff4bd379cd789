% Production: should the writer use a pronoun, or a full phrase? `centering forms` adds this file to the theory.
% The rules meet one mention at a time. They know its referent and its place in the sentence, but not its form.

#defined to_word/3.         % (Utterance, Mention, Entity): the mention whose form is to be chosen
#defined heard_as/2.        % (Mention, Entity): a best reading takes a pronoun there for this entity
#defined natural_gender/0.  % gender goes with the referent, as the lexicon says
#defined text_language/1.   % (Code)

% A theory of production gives reasons for a pronoun and against one. Each is a message.
#defined for_pronoun/2.
#defined against_pronoun/2.
option(production, cb, "../production/cb.lp").
option(production, continue, "../production/continue.lp").
option(production, mccoy_strube, "../production/mccoy-strube.lp").
option(production, henschel, "../production/henschel.lp").
option(production, hearer, "../production/hearer.lp").
option(production, learned, "../production/learned.lp").

% A pronoun needs a reason for it, and none against. Otherwise the mention is a full phrase.
predicted(Mention, pronoun) :-
    to_word(Utterance, Mention, Entity), for_pronoun(Mention, Why), not against_pronoun(Mention, _).
predicted(Mention, full) :- to_word(Utterance, Mention, Entity), against_pronoun(Mention, Why).
predicted(Mention, full) :-
    to_word(Utterance, Mention, Entity), not for_pronoun(Mention, _), not against_pronoun(Mention, _).

% What the theories share, what they have to beat, and what a writer is told.
#include "situation.lp".
#include "baselines.lp".
#include "advice.lp".

% In words.
message(predicted(full), "nothing speaks for a pronoun").
