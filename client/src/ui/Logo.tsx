import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return <img src="/favicon.svg" width={28} height={28} alt="" />;
}
