// These are sent as statements, because poolers such as PgBouncer refuse them as start-up parameters.

export const STATEMENT_SECONDS = 25;
/** How long a write waits for others, in its project's queue and then for a lock. */
export const LOCK_SECONDS = 5;

/** What Weekline's SQL and the driver rely on, whatever the server's own defaults are. */
const ASSUMED_SETTINGS = `
  SET DateStyle = 'ISO, YMD';
  SET IntervalStyle = postgres;
  SET TimeZone = 'UTC';
  SET extra_float_digits = 3;
  SET standard_conforming_strings = on;
  SET default_transaction_isolation = 'read committed';
  -- Compiling a statement takes longer than running any of ours.
  SET jit = off;
  -- Stops the statement of a connection that was closed. A server on Windows lacks this.
  DO $$ BEGIN
    SET client_connection_check_interval = '1s';
  EXCEPTION WHEN invalid_parameter_value THEN NULL;
  END $$;`;

/** For requests and jobs. */
export const LIMITED_SESSION = `${ASSUMED_SETTINGS}
  SET statement_timeout = '${STATEMENT_SECONDS}s';
  -- Writes that queue behind one stuck project must not hold the whole pool for long.
  SET lock_timeout = '${LOCK_SECONDS}s';
  -- Frees the locks of a process that froze or lost its network in mid-transaction.
  SET idle_in_transaction_session_timeout = '30s';`;

/** For migrations and backups, which take as long as the studio is large. */
export const UNLIMITED_SESSION = `${ASSUMED_SETTINGS}
  SET statement_timeout = 0;
  SET lock_timeout = 0;
  SET idle_in_transaction_session_timeout = 0;`;
