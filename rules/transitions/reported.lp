% From the cell of the table to the transition that is reported.

% The transition is the cell, unless a variant of the table gives that case another name.
#defined renamed/2.
transition(Utterance, Name) :- cell(Utterance, Name), not renamed(Utterance, _).
transition(Utterance, Name) :- renamed(Utterance, Name).

% A rule of yours may also derive transition/2 itself. Both then hold, and yours is reported.
added(Utterance, Name) :- transition(Utterance, Name), not cell(Utterance, Name), not renamed(Utterance, Name).

reported(Utterance, Name) :- transition(Utterance, Name), not added(Utterance, _).
% Of several, the first in the alphabet.
reported(Utterance, Name) :- added(Utterance, Name), Name <= Other : added(Utterance, Other).
