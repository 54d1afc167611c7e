import {
  type AuthContext,
  type Client,
  ErrorCode,
  type RegisteredHandler,
  Room,
  type Server,
  ServerError,
} from '@colyseus/core';
import { type ByName, isRecord } from '../base/json';
import type { Game } from '../table/board';
import { type Claim, claimOn } from './claim';
import { type Connection, createHost, type Host } from './host';
import { type Hosting, type Pass, report } from './hosting';
import { openHosted } from './open';
import { inTime, LONGEST_TIMER } from './timeout';

/** Close codes. Colyseus names them differently in each version. */
const CLOSE = { badMessage: 4002, lostTable: 4201, tooManyConnections: 4202 };

/** A pass, and the one table that it was given for. */
interface Ticket {
  readonly pass: Pass;
  readonly table: string;
}

const tableIn = (options: unknown): string => {
  if (isRecord(options) && typeof options.table === 'string' && /^[\w-]{1,64}$/.test(options.table))
    return options.table;
  throw new ServerError(
    ErrorCode.MATCHMAKE_INVALID_CRITERIA,
    'Name a `table`: 1 to 64 letters, digits, - and _.',
  );
};

const turnedAway = (): Error => new ServerError(ErrorCode.AUTH_FAILED, 'You may not come to this table.');

const roomFor = <G extends Game>(hosting: Hosting<G>): new () => Room =>
  class TableRoom extends Room<object, object, Connection, Ticket> {
    #table = '';
    #claim: Claim | null = null;
    #host: Host | null = null;

    static override async onAuth(_token: string, options: unknown, context: AuthContext): Promise<Ticket> {
      const table = tableIn(options);
      try {
        const pass = await inTime(hosting, 'authenticate', hosting.authenticate(context, table));
        // Whoever had no name would share a seat with everyone else who has none.
        if (typeof pass?.player === 'string' && pass.player !== '') return { pass, table };
      } catch (error) {
        report(hosting, error, table);
      }
      throw turnedAway();
    }

    override async onCreate(options: ByName<unknown>): Promise<void> {
      // There is no state to patch. From Colyseus 0.17 on, a rate of 0 starts a timer that rings 60 times a second.
      this.patchRate = LONGEST_TIMER;
      this.#table = tableIn(options);
      const claim = claimOn(this, this.#table);
      this.#claim = claim;
      try {
        const isFirst = await inTime(hosting, 'presence', claim.take());
        await (isFirst ? this.#open(options, claim) : this.#giveWay());
      } catch (error) {
        report(hosting, error, this.#table);
        await this.onDispose();
        throw new ServerError(ErrorCode.APPLICATION_ERROR, 'The table could not be opened.');
      }
    }

    /** The matchmaker finds this room full, looks again, and comes upon the table's own. */
    #giveWay(): Promise<void> {
      this.maxClients = 0;
      return this.setPrivate();
    }

    async #open(options: ByName<unknown>, claim: Claim): Promise<void> {
      const holdsClaim = (): Promise<boolean> => inTime(hosting, 'presence', claim.holds());
      this.#host = createHost(
        hosting,
        this.#table,
        await openHosted(hosting, this.#table, options, holdsClaim),
        {
          // A player cannot stop a clock by going away.
          clocks: (running) => {
            this.autoDispose = !running;
          },
          lost: () => {
            report(
              hosting,
              new Error('Another room has opened the table, so this one is closing.'),
              this.#table,
            );
            void this.disconnect(CLOSE.lostTable);
          },
        },
      );

      this.onMessage('follow', (client) => client.userData?.follow());
      for (const type of ['act', 'table-act', 'part'] as const)
        this.onMessage<unknown>(type, (client, message) => {
          if (!client.userData?.receive(type, message)) client.leave(CLOSE.badMessage);
        });
    }

    override onJoin(client: Client<Connection, Ticket>, _options: unknown, ticket?: Ticket): void {
      // `joinById` can bring a ticket for one table to the room of another.
      if (ticket?.table !== this.#table) throw turnedAway();

      const connection = this.#host?.connect(ticket.pass, {
        send: (frame) => {
          client.sendBytes('frame', frame);
        },
        evict: () => {
          client.leave(CLOSE.tooManyConnections);
        },
      });
      if (!connection)
        throw new ServerError(CLOSE.tooManyConnections, 'This table has too many connections.');
      client.userData = connection;
    }

    override onLeave(client: Client<Connection, Ticket>): void {
      client.userData?.leave();
    }

    override disconnect(closeCode?: number): Promise<unknown> {
      // Colyseus never disposes of a room whose `autoDispose` went off with a timer pending, until it is on again.
      this.autoDispose = true;
      return super.disconnect(closeCode);
    }

    override async onDispose(): Promise<void> {
      await this.#host?.close();
      await inTime(hosting, 'presence', this.#claim?.release()).catch((error: unknown) => {
        report(hosting, error, this.#table);
      });
    }
  };

/**
 * Serves the tables of one game under a name. A client comes to one with `joinOrCreate(name, { table })`, which
 * finds its room, restores it from storage, or opens it.
 *
 * @example
 * ```ts
 * defineTables(server, 'classic', {
 *   engine: createEngine(classic),
 *   scenario: () => duel,
 *   authenticate: async ({ token }) => ({ player: await accountOf(token) }),
 *   storage: fileStorage('saves'),
 * });
 * ```
 * @category Online
 */
export const defineTables = <G extends Game>(
  server: Server,
  name: string,
  hosting: Hosting<G>,
): RegisteredHandler => server.define(name, roomFor(hosting)).filterBy(['table']);
