import { ForwardMigration } from './forward-migration';

export class Languages1798156800031 extends ForwardMigration {
  protected readonly statements = String.raw`
    ALTER TABLE studio ADD language text NOT NULL DEFAULT 'en';
    ALTER TABLE members ADD language text, ADD date_style text, ADD browser_locale text;

    -- A reason becomes a message. Those that are stored keep their words.
    ALTER TABLE discord_webhooks ALTER last_error TYPE jsonb USING to_jsonb(last_error);

    -- A key that sorts names as a Vietnamese dictionary does, by its bytes, so it needs no ICU.
    -- Letters count first: ă, â, đ, ê, ô, ơ and ư each follow their plain letter. Then tones count.
    CREATE FUNCTION name_order(name text) RETURNS bytea LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
      DECLARE
        spelt text := replace(translate(lower(normalize(name, NFD) COLLATE "C"), U&'Đ\0306\0302\031B', 'đ{|}'), 'đ', 'd~');
      BEGIN
        RETURN convert_to(regexp_replace(spelt, '[\u0300-\u036f]', '', 'g') || chr(1)
          || translate(spelt, U&'\0309\0303\0301', U&'\0301\0302\0303'), 'UTF8');
      END
    $$;
  `;
}
