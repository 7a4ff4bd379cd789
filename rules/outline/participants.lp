% Who takes part in the conversation, and so is never the antecedent of a third-person pronoun.
% These rules go by the lines of the file, of which each is one utterance or several.

#defined in_line/2.     % (Utterance, Line)
#defined speaker/2.     % (Line, Entity): from @speaker
#defined addressee/2.   % (Line, Entity): from @addressee
#defined deictic/3.     % (Line, Entity, direct | quoted): it is called "I", "you" or "we", or tagged person:1 or person:2
#defined nameless/2.    % (Line, Entity): and nothing says who that is
#defined spoken_of/2.   % (Line, Entity): it is called anything else. Line 0 is the @entity lines.

participant(Utterance, Entity) :- in_line(Utterance, Line), takes_part(Line, Entity).

% The speaker and the addressee.
takes_part(Line, Entity) :- speaker(Line, Entity).
takes_part(Line, Entity) :- addressee(Line, Entity).

% The "I" or "you" of this line. Whoever says "I" in a quotation may well be the "she" of "she said".
takes_part(Line, Entity) :- deictic(Line, Entity, direct).

% A nameless "I", "you" or "we", from its first mention on.
takes_part(Line, Entity) :- voice(Line, Entity).
voice(Line, Entity) :- nameless(Line, Entity).
voice(Line, Entity) :- voice(Line - 1, Entity), in_line(_, Line).

% Anyone who has so far been called nothing else.
takes_part(Line, Entity) :- only_addressed(Line, Entity).
only_addressed(Line, Entity) :- deictic(Line, Entity, _), not known_otherwise(Line, Entity).
only_addressed(Line, Entity) :- only_addressed(Line - 1, Entity), in_line(_, Line), not spoken_of(Line, Entity).

known_otherwise(Line, Entity) :- deictic(Line, Entity, _), first_spoken_of(First, Entity), First <= Line.
first_spoken_of(First, Entity) :- ever_addressed(Entity), First = #min { Line : spoken_of(Line, Entity) }.
ever_addressed(Entity) :- deictic(_, Entity, _).
