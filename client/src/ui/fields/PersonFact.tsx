import type { ComponentProps, ReactNode } from 'react';
import { PersonName } from '../Avatar';
import { Instant } from '../Time';
import { Fact } from './Field';

type Person = ComponentProps<typeof PersonName>['person'];

export function PersonFact({ label, of }: { label: string; of: Person }): ReactNode {
  return (
    <Fact label={label}>
      <PersonName person={of} />
    </Fact>
  );
}

interface AuthorFactsProps {
  /** Labels both facts: "Created" gives "Created by" and "Created". */
  verb: string;
  by: Person;
  at: string;
}

export function AuthorFacts({ verb, by, at }: AuthorFactsProps): ReactNode {
  return (
    <>
      <PersonFact label={`${verb} by`} of={by} />
      <Fact label={verb}>
        <Instant of={at} />
      </Fact>
    </>
  );
}
