// C functions of any signature, called with a list of arguments, so that a table can hold them.
#pragma once

#include <cstring>
#include <functional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace accuracy {

/// An integer, an enumerator or an address. A scalar is its address, whether it is passed by value or not.
class Argument {
 public:
  Argument(long long number) : number_(number) {}  // NOLINT(google-explicit-constructor)
  template <class Pointee>
  Argument(const Pointee* address)
      : address_(const_cast<Pointee*>(address)) {}  // NOLINT(google-explicit-constructor)

  template <class Parameter>
  [[nodiscard]] Parameter as() const {
    if constexpr (std::is_pointer_v<Parameter>) {
      return static_cast<Parameter>(address_);
    } else if constexpr (std::is_integral_v<Parameter> || std::is_enum_v<Parameter>) {
      return static_cast<Parameter>(number_);
    } else {
      Parameter scalar;
      std::memcpy(&scalar, address_, sizeof scalar);
      return scalar;
    }
  }

 private:
  long long number_ = 0;
  void* address_ = nullptr;
};

using Arguments = std::vector<Argument>;

template <class Result>
class Function {
 public:
  /// A function that returns nothing gives Result{}.
  template <class Returned, class... Parameters>
  Function(const char* name, Returned (*function)(Parameters...))
      : name_(name), arity_(sizeof...(Parameters)), call_([function](const Arguments& arguments) {
          return callWith(function, arguments, std::index_sequence_for<Parameters...>{});
        }) {}

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The function of the other arguments.
  [[nodiscard]] Function withFirst(Argument first) const {
    Function rest = *this;
    rest.bound_.push_back(first);
    return rest;
  }

  Result operator()(const Arguments& arguments) const {
    Arguments all = bound_;
    all.insert(all.end(), arguments.begin(), arguments.end());
    if (all.size() != arity_) throw std::logic_error(name_ + " takes another number of arguments");
    return call_(all);
  }

 private:
  template <class Returned, class... Parameters, size_t... Index>
  static Result callWith(Returned (*function)(Parameters...), const Arguments& arguments,
                         std::index_sequence<Index...> /*positions*/) {
    if constexpr (std::is_void_v<Returned>) {
      function(arguments[Index].as<Parameters>()...);
      return {};
    } else {
      return static_cast<Result>(function(arguments[Index].as<Parameters>()...));
    }
  }

  std::string name_;
  size_t arity_;
  Arguments bound_;
  std::function<Result(const Arguments&)> call_;
};

}  // namespace accuracy
