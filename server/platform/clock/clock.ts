import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { type Day, momentIn } from '../../contract/dates';
import { queryValue, sql } from '../database/sql';

export interface StudioTime {
  today: Day;
  /** `HH:mm`. */
  time: string;
}

/** The only source of "now" and "today" for business rules, so that tests can move it. */
@Injectable()
export class Clock {
  now(): Date {
    return new Date();
  }

  /** The date in the studio's time zone, whatever the server's is. */
  async today(manager: EntityManager): Promise<Day> {
    return (await this.studioTime(manager)).today;
  }

  async studioTime(manager: EntityManager): Promise<StudioTime> {
    const [today = '', time = ''] = momentIn(await this.timeZone(manager), this.now()).split(' ');
    return { today, time };
  }

  timeZone(manager: EntityManager): Promise<string> {
    return queryValue(manager, sql`SELECT time_zone FROM studio`.prepared());
  }
}
