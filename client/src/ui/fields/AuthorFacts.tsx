import type { ComponentProps, ReactNode } from 'react';
import { PersonName } from '../Avatar';
import { Instant } from '../Time';
import { Fact } from './Field';

interface AuthorFactsProps {
  /** Labels both facts: "Created" gives "Created by" and "Created". */
  verb: string;
  by: ComponentProps<typeof PersonName>['person'];
  at: string;
}

export function AuthorFacts({ verb, by, at }: AuthorFactsProps): ReactNode {
  return (
    <>
      <Fact label={`${verb} by`}>
        <PersonName person={by} />
      </Fact>
      <Fact label={verb}>
        <Instant of={at} />
      </Fact>
    </>
  );
}
