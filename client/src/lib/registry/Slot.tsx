import type { ReactNode } from 'react';
import { useStudio } from '../studio';
import type { SlotContent, SlotProps } from './feature';
import { byOrder, useRegistry } from './registry';

/** Renders what the features have registered under this name. */
export function Slot<Name extends keyof SlotProps>({
  name,
  ...props
}: { name: Name } & SlotProps[Name]): ReactNode {
  const { me } = useStudio();
  return useRegistry()
    .features.flatMap(({ slots }) => (slots?.[name] as SlotContent<object> | undefined) ?? [])
    .sort(byOrder)
    .map(
      ({ isFor, Component }, index) =>
        (isFor?.(me) ?? true) && <Component key={index} {...props} />,
    );
}
