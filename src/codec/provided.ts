/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A codec is found by name at run time. Whoever provides it under that name vouches for its type. */
import * as t from 'io-ts';
import { type ByName, named } from '../base/json';
import { type Codec, Described } from './codec';

/** The first entry of a validation's context, once codecs have been provided. */
interface Root extends t.ContextEntry {
  readonly provided?: ByName<Codec<unknown>>;
}

/**
 * Stands for a codec that only the whole ruleset knows, such as that of its effects. It lets a kind be a plain
 * value that works in any ruleset.
 */
export const provided = <A>(name: string): t.Type<A> =>
  new Described<A>(
    name,
    (value, context) => {
      const root: Root | undefined = context[0];
      const codec = named(root?.provided ?? {}, name) as Codec<A> | undefined;
      return (
        codec?.validate(value, context) ?? t.failure(value, context, `only a ruleset can read this ${name}.`)
      );
    },
    { $ref: `#/definitions/${name}` },
  );

/** Supplies the codecs that {@link provided} stands for, everywhere inside `inner`. */
export const providing = <A>(codecs: ByName<Codec<unknown>>, inner: Codec<A>): t.Type<A> =>
  new Described<A>(
    inner.name,
    (value, [first = { key: '', type: inner }, ...rest]) => {
      const root: Root = { ...first, provided: codecs };
      return inner.validate(value, [root, ...rest]);
    },
    { like: inner, definitions: codecs },
  );
