% The Cf in the order of the words: the "naive" ranking of Strube and Hahn (1999, Table 18).

salience(Mention, Position) :- position(Mention, Position).

% In words.
message(cf, "ranked by position").
