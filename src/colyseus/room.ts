import {
  type AuthContext,
  type Client,
  ErrorCode,
  Protocol,
  type RegisteredHandler,
  Room,
  type Server,
  ServerError,
} from '@colyseus/core';
import { type ByName, isRecord } from '../base/json';
import type { Game } from '../table/board';
import { type Claim, claimOn } from './claim';
import { createHost, type Guest, type Host } from './host';
import { type Hosting, type Pass, report } from './hosting';
import { openSitting } from './sitting';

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
  class TableRoom extends Room<object, unknown, Guest, Ticket> {
    #table = '';
    #claim: Claim | null = null;
    #host: Host | null = null;

    static override async onAuth(_token: string, options: unknown, context: AuthContext): Promise<Ticket> {
      const table = tableIn(options);
      try {
        const pass = await hosting.authenticate(context, table);
        // Whoever had no name would share a seat with everyone else who has none.
        if (typeof pass?.player === 'string' && pass.player !== '') return { pass, table };
      } catch (error) {
        report(hosting, error, table);
      }
      throw turnedAway();
    }

    override async onCreate(options: ByName<unknown>): Promise<void> {
      this.patchRate = 0;
      this.#table = tableIn(options);
      this.#claim = claimOn(this, this.#table);
      try {
        await ((await this.#claim.take()) ? this.#open(options) : this.#giveWay());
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

    async #open(options: ByName<unknown>): Promise<void> {
      const sitting = await openSitting(hosting, this.#table, options);
      const storage = {
        load: hosting.storage.load,
        save: (_table: string, text: string) => this.#save(text),
      };
      // A player cannot stop a clock by going away.
      this.#host = createHost({ ...hosting, storage }, this.#table, sitting, (running) => {
        this.autoDispose = !running;
      });

      this.onMessage('follow', (client) => client.userData?.follow());
      for (const type of ['act', 'table-act'] as const)
        this.onMessage<unknown>(type, (client, message) => {
          if (!client.userData?.ask(type, message)) client.leave(Protocol.WS_CLOSE_WITH_ERROR);
        });
    }

    async #save(text: string): Promise<unknown> {
      if (await this.#claim?.holds()) return hosting.storage.save(this.#table, text);

      void this.disconnect(Protocol.WS_SERVER_DISCONNECT);
      throw new Error('This room has lost its claim on the table, and is closing.');
    }

    override onJoin(client: Client<Guest, Ticket>, _options: unknown, ticket?: Ticket): void {
      // `joinById` can bring a ticket for one table to the room of another.
      if (ticket?.table !== this.#table) throw turnedAway();

      const guest = this.#host?.admit(ticket.pass, (frame) => {
        client.sendBytes('frame', frame);
      });
      if (!guest) throw new ServerError(Protocol.WS_TOO_MANY_CLIENTS, 'This table has too many connections.');
      client.userData = guest;
    }

    override onLeave(client: Client<Guest, Ticket>): void {
      client.userData?.leave();
    }

    override disconnect(closeCode?: number): Promise<unknown> {
      // Colyseus never disposes of a room whose `autoDispose` went off with a timer pending, until it is on again.
      this.autoDispose = true;
      return super.disconnect(closeCode);
    }

    override async onDispose(): Promise<void> {
      await this.#host?.close();
      await this.#claim?.release();
    }
  };

/**
 * Serves the tables of one game under a name. A client comes to one with `joinOrCreate(name, { table })`, which
 * finds its room, restores it from its save, or opens it.
 *
 * @example
 * ```ts
 * defineTables(server, 'classic', {
 *   engine: createEngine(classic),
 *   scenario: () => duel,
 *   authenticate: async ({ token }) => ({ player: await accountOf(token) }),
 *   storage: { load: (table) => redis.get(table), save: (table, text) => redis.set(table, text) },
 * });
 * ```
 * @category Online
 */
export const defineTables = <G extends Game>(
  server: Server,
  name: string,
  hosting: Hosting<G>,
): RegisteredHandler => server.define(name, roomFor(hosting)).filterBy(['table']);
