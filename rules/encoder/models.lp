% The pretrained encoder for each language: a name on the Hugging Face hub, or a folder.
% Text in any other language is refused. A later fact for a language takes the place of this one.

encoder_model(en, "distilbert/distilroberta-base").
