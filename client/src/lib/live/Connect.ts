import { useEffect } from 'react';
import { io } from 'socket.io-client';
import { useLiveCache } from './hooks';

/** Opens the socket. It is a component so that it loads, and fails to, as a screen does. */
export default function Connect(): null {
  const cache = useLiveCache();
  useEffect(() => cache.connect(io), [cache]);
  return null;
}
