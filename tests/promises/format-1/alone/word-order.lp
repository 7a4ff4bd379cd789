% Exercise 3. A new value for the setting, with no file behind it, keeps the bundled rankings out.
option(ranking, word_order).
setting(ranking, word_order).

% A mention's key is its position. Smaller keys rank higher in the Cf.
salience(M, N) :- setting(ranking, word_order), position(M, N).

message(cf, "ranked by word order") :- setting(ranking, word_order).
