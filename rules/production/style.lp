% The writer's habits so far: how many mentions in a thousand are pronouns of the third person, and how many are
% words such as "I" and "you". Each utterance has a tenth of the say, so the recent ones count most.

#include "distance.lp".

counts_as(Mention, third_person) :- pronoun(Mention), open(Mention).
counts_as(Mention, third_person) :- named_pronoun(Mention).
counts_as(Mention, dialogue) :- pronoun(Mention), not open(Mention), not named_pronoun(Mention).

% A text starts with the shares of ordinary prose.
usual_share(third_person, 80; dialogue, 50).
habit_before(Utterance, Kind, Share) :- utterance(Utterance), habit(Utterance - 1, Kind, Share).
habit_before(Utterance, Kind, Share) :-
    utterance(Utterance), usual_share(Kind, Share), not habit(Utterance - 1, Kind, _).

habit(Utterance, Kind, Share) :- habit_before(Utterance, Kind, Share), size(Utterance, 0).
habit(Utterance, Kind, (9 * Share + 1000 * Count / Size) / 10) :-
    habit_before(Utterance, Kind, Share), size(Utterance, Size), Size > 0,
    Count = #count { Mention : mention(Utterance, Mention), counts_as(Mention, Kind) }.
